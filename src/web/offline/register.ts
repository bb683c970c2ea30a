/** Keeps a copy of the board in the browser. Only a page from HTTPS or from this machine may. */
export function workOffline(): void {
  const workers = navigator.serviceWorker as ServiceWorkerContainer | undefined;
  if (!workers) return;
  // A newer board drops the files that this page would yet load. All is saved, so it starts again as the new one.
  if (workers.controller) workers.addEventListener("controllerchange", () => location.reload());
  workers.register("./service-worker.js").catch(() => undefined);
}
