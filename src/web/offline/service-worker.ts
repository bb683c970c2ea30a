import { cleanupOutdatedCaches, precacheAndRoute } from "workbox-precaching";

/** The build writes in every file of the board, each with its hash. */
declare const BOARD_FILES: { url: string; revision: string }[];
declare const self: EventTarget & { skipWaiting(): void; clients: { claim(): void } };

precacheAndRoute(BOARD_FILES, { ignoreURLParametersMatching: [/./] });
cleanupOutdatedCaches();
self.addEventListener("install", () => self.skipWaiting());
self.addEventListener("activate", () => self.clients.claim());
