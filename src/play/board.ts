export * from "../games/common/board.ts";
