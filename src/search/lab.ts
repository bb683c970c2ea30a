export const LAB: Record<string, number | undefined> = {};
