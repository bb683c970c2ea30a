/** In a record's `agents`, a seat that no bot plays. */
export const PERSON = "a person";

/** Every bot in a campaign has the campaign's aims, so the board names it by its level alone. */
export function playerName(agent: string): string {
  return agent.replace(/:aims=campaign$/, "");
}
