// Scripts, wording and controls key their tables by these, so that a kind which one of them lacks does not compile.

/** What a player can be asked to decide. */
export type Topic =
  "edge" | "deploy" | "arrive" | "order" | "dissolve" | "move" | "groups" | "cast" | "spears" | "shoot" | "strike";

/** Why dice can be rolled. */
export type Purpose =
  | "deploy"
  | "last-turn"
  | "initiative"
  | "rally"
  | "morale"
  | "cast"
  | "resist"
  | "shoot"
  | "strike"
  | "free-attack"
  | "fireball"
  | "cover"
  | "save";

/** How a hit is dealt, which decides the rolls that follow it. */
export type AttackType = "shoot" | "strike" | "free-attack" | "fireball" | "paranoia";

/** How a trait, spell or optional rule is put to a player. */
export interface Wording {
  readonly name: string;
  /** One sentence. */
  readonly description: string;
}
