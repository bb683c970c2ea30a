export * from "../../games/common/story/moment.ts";
