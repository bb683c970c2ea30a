/** What no file may exceed, whatever its ruleset allows. */
export const MAX_FIGURES = 150;
export const MAX_TABLE_SIDE = 144;
export const MAX_PIECES = 500;
export const MAX_CORNERS = 4000;
export const MAX_TURNS = 100;
export const MAX_POINTS = 1_000_000;
export const MAX_NAME_LENGTH = 80;
export const MAX_NESTING = 32;
export const BOT_SECONDS_RANGE = [1, 86_400] as const;
export const BOT_MEGABYTES_RANGE = [64, 1_048_576] as const;
