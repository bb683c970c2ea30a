import { describe, expect, it } from "vitest";
import { across, at, belt, duel, facing, MAN, RED, refuses, Stage } from "./stage.ts";

/** `a` has declared a shot at `b`, 9" away. */
function aimed(shooter: string, target = MAN) {
  const table = facing(shooter, target, 20);
  table.shoot("a", "b");
  return table;
}

describe("moving skills", () => {
  it("skill.expert-rider: he may re-roll a thrown-rider test, once", () => {
    const table = duel(`${MAN} polearm`, "knight expert-rider");
    table.land("a");
    table.strike("a b");
    table.roll("thrown", "b", 3);
    table.reroll("b", 0);
    table.roll("reroll", "b", 6);
    expect([table.askedTo("reroll"), table.rides("b")]).toEqual(["b", true]);
  });

  it.each([
    ["jump", 1],
    ["climb", 3],
  ])("skill.nimble: he may re-roll a %s", (purpose, height) => {
    const table = facing(`${MAN} nimble`, MAN, 30, { terrain: [across("wall", 12, height)] });
    table.move("a", [[10, 15]]);
    table.roll(purpose, "a", 1);
    table.roll("reroll", "a", 6);
    expect(table.spot("a")).toEqual([10, 15]);
  });

  it("skill.stealthy: he cannot be shot at or charged from over 6 inches", () => {
    const hidden = (a: string, y: number) => facing(a, `${MAN} stealthy`, y, { blue: { c: at(MAN, 20, 10) } });
    refuses("skill.stealthy", () => hidden("bowman bow", 17.02).shoot("a", "b"));
    hidden("bowman bow", 17).shoot("a", "b");
    refuses("skill.stealthy", () => hidden("knight lance", 17.27).charge("a", "b"));
    hidden("knight lance", 17.25).charge("a", "b");
  });

  it("skill.stealthy: nor can he be counter-charged from over 6 inches", () => {
    const tables = [17.5, 17.6].map((y) => facing("knight lance stealthy", "knight lance", y));
    for (const table of tables) table.charge("a", "b");
    expect(tables.map((table) => table.askedTo("counter-charge"))).toEqual(["b", ""]);
  });

  it("skill.fast: in place of shooting he moves a die's inches, but not into a fight", () => {
    const table = facing("bowman bow fast", MAN, 15, { red: { c: at("bowman bow", 20, 10) } });
    const dash = (name: string) => table.order(RED, "shoot", { type: "dash", figure: table.id(name) });
    refuses("skill.fast", () => dash("c"));
    dash("a");
    table.roll("dash", "a", 4);
    refuses("skill.fast", () => table.apply(table.walk("a", [[10, 13.5]])));
    refuses("move.rate", () => table.apply(table.walk("a", [[10, 5.9]])));
    table.apply(table.walk("a", [[10, 6]]));
    expect(table.spot("a")).toEqual([10, 6]);
    refuses("shoot.roll", () => table.shoot("a", "b"));
  });

  it("skill.fast: not while engaged", () => {
    expect(duel(`${MAN} fast`, MAN).askedTo("shoot")).toBe("");
  });

  it.each([
    [6, "table"],
    [5, "dead"],
  ])("skill.dodge: a 6 ignores a wound from shooting: a %d", (die, presence) => {
    const table = aimed("bowman bow", `${MAN} dodge`);
    table.roll("shoot", "a", 6);
    table.roll("wound", "a", 6);
    table.roll("dodge", "b", die);
    expect(table.figure("b").presence).toBe(presence);
  });

  it("skill.dodge: it is no help in a fight", () => {
    const table = duel(MAN, `${MAN} dodge`);
    table.wound("a");
    expect(table.figure("b").presence).toBe("dead");
  });

  it("skill.ranger: difficult ground costs nothing, on foot or mounted", () => {
    const table = facing(`${MAN} ranger`, "knight ranger", 30, { terrain: [belt("woods", 5, 32)] });
    table.move("a", [[10, 16]]);
    table.move("b", [[10, 20]]);
    expect([table.spot("a")[1], table.spot("b")[1]]).toEqual([16, 20]);
  });
});

describe("shooting skills", () => {
  it("skill.sharpshooter: +1 to hit", () => {
    expect(aimed("bowman bow sharpshooter").needs("shoot", "a")).toBe(3);
  });

  it("skill.fast-shooter: he has one shot at an enemy that moves to engage him", () => {
    const table = duel(MAN, "bowman bow fast-shooter");
    table.roll("shoot", "b", 4);
    table.roll("wound", "b", 4);
    expect([table.figure("a").presence, table.state.phase]).toEqual(["dead", "move"]);
    expect(duel(MAN, "bowman bow").rolledFor("shoot")).toBe("");
    expect(duel("bowman bow fast-shooter", MAN).rolledFor("shoot")).toBe("");
  });

  it("skill.seasoned-crossbowman: he may re-roll to hit, with a crossbow only", () => {
    const table = aimed("crossbowman crossbow seasoned-crossbowman");
    table.roll("reroll", "a", 4);
    expect(table.rolledFor("wound")).toBe("a");
    expect(aimed("crossbowman bow seasoned-crossbowman").askedTo("reroll")).toBe("");
  });

  it("skill.deadeye: +1 to wound with a shot, and not in a fight", () => {
    const [shot, fight] = [aimed("bowman bow deadeye"), duel(`${MAN} sword deadeye`, MAN)];
    shot.roll("shoot", "a", 6);
    fight.land("a");
    expect([shot.needs("wound", "a"), fight.needs("wound", "a")]).toEqual([3, 4]);
  });

  it("skill.expert-bowman: two shots with a bow or long bow, and one with anything else", () => {
    const shots = (weapon: string) => aimed(`bowman ${weapon} expert-bowman`).rolledFor("shoot");
    expect(["bow", "long-bow", "crossbow"].map(shots)).toEqual(["a a", "a a", "a"]);
  });
});

describe("general skills", () => {
  it("skill.true-grit: he re-rolls the first Pluck test that he fails, and no other", () => {
    const table = duel(`${MAN} true-grit`, `${MAN} fearsome-reputation repartee`);
    table.roll("fear", "a", 6, 6);
    table.land("a");
    table.roll("repartee", "a", 1, 1);
    expect([table.rolledFor("repartee"), table.rolledFor("wound")]).toEqual(["a a", "a"]);
    table.nextTurn();
    table.land("a");
    table.roll("repartee", "a", 1, 1);
    expect([table.rolledFor("repartee"), table.rolledFor("wound")]).toEqual(["a", ""]);
  });

  it.each([
    [17.5, 1],
    [17.6, 0],
  ])("skill.seasoned-warrior: he copies a call within 6 inches for nothing: from y = %d", (y, power) => {
    const table = facing("lord", "knight seasoned-warrior", y);
    table.call("move", "a");
    table.call("move", "b");
    expect(table.figure("b").power).toBe(power);
  });

  it("skill.seasoned-warrior: he may copy a call made after his side's, but not while engaged", () => {
    const table = facing("knight seasoned-warrior", "lord", 15);
    table.call("move", "b");
    table.call("move", "a");
    expect(table.figure("a").power).toBe(1);
    const engaged = duel("lord", "knight seasoned-warrior");
    for (const name of ["a", "b"]) engaged.call("fight", name);
    expect(engaged.figure("b").power).toBe(0);
  });

  it.each([
    [[3, 3], 2],
    [[3, 2], 1],
  ])("skill.faithful: a Pluck test of %j before the game leaves a knight %d Faith", (dice, faith) => {
    const table = new Stage({ red: { a: at("knight faithful", 10, 10) } });
    table.roll("faithful", "a", ...dice);
    table.reach("move");
    expect(table.figure("a").faith).toBe(faith);
  });

  it.each([
    [[3, 4], "a"],
    [[3, 3], ""],
  ])("skill.repartee: an enemy must pass a Pluck test to wound him, but not to concuss him: %j", (dice, wounding) => {
    const table = duel(`${MAN} mace`, `${MAN} repartee`);
    table.land("a");
    table.roll("repartee", "a", ...dice);
    expect([table.rolledFor("wound"), table.rolledFor("concussion")]).toEqual([wounding, "a"]);
  });

  it("skill.wealthy: a die of pounds after the game", () => {
    const table = facing("knight wealthy", "knight", 20, { scenario: { turns: 1, spoils: [] } });
    expect(table.finishGame().aftermath?.lootDice).toEqual([1, 0]);
  });

  it("skill.fearsome-reputation: an enemy that fails its Pluck test stays where it is, with no second try", () => {
    const table = duel(MAN, `${MAN} fearsome-reputation`);
    table.roll("fear", "a", 1, 1);
    expect(table.spot("a")).toEqual([10, 10]);
    refuses("move.rate", () => table.engage("a", "b"));
    table.engage("b", "a");
    expect(table.rolledFor("fear")).toBe("a");
  });
});

describe("fighting skills", () => {
  it("skill.experienced-fighter: he wins a draw, with knockdown and push but no wounds", () => {
    const table = duel("knight experienced-fighter", MAN);
    table.push("b");
    expect([table.fights(), table.rolledFor("wound"), table.figure("b").stance]).toEqual([["a by 0"], "", "prone"]);
  });

  it("skill.experienced-fighter: his draw can throw a rider; he loses as others do, and two of them draw", () => {
    const veteran = `${MAN} polearm experienced-fighter`;
    expect(duel(veteran, "knight").rolledFor("thrown")).toBe("b");
    expect(duel(veteran, veteran).fights()).toEqual(["draw"]);
    const beaten = duel(veteran, MAN);
    beaten.land("b");
    expect(beaten.fights()).toEqual(["b by 1"]);
  });

  it("skill.colossus: a cumbersome weapon costs him nothing", () => {
    expect(duel("routier pike colossus", MAN).needs("attack", "a")).toBe(4);
    const table = duel("serf pike colossus", MAN);
    table.land("a");
    expect(table.fights()).toEqual(["a by 1"]);
  });

  it("skill.furious: +1 Attack in the turn when he starts a fight", () => {
    const table = duel(`${MAN} furious`, `${MAN} furious`);
    expect([table.attacks("a"), table.attacks("b")]).toEqual([2, 1]);
    table.nextTurn();
    expect(table.attacks("a")).toBe(1);
  });

  it("skill.furious: it is lost when another enemy joins, and not when a friend does", () => {
    const attacks = (joiner: string, foe: string) => {
      const table = duel(`${MAN} furious`, MAN, { red: { c: at(MAN, 10, 18) }, blue: { d: at(MAN, 10, 7.5) } });
      table.engage(joiner, foe);
      return table.attacks("a");
    };
    expect([attacks("d", "a"), attacks("c", "b")]).toEqual([1, 2]);
  });

  it("skill.vicious: each 6 to attack or parry gives an attack die, which gives no more", () => {
    const table = duel("serjeant shield vicious", MAN);
    table.roll("attack", "a", 6, 5);
    table.roll("parry", "a", 6);
    table.roll("vicious", "a", 6, 5);
    expect([table.fights(), table.rolledFor("vicious")]).toEqual([["a by 4"], "a"]);
  });

  it("skill.sword-master: with a sword he re-rolls one attack die of 1", () => {
    const table = duel("serjeant sword sword-master", MAN);
    table.roll("reroll", "a", 5);
    expect([table.fights(), table.rolledFor("reroll")]).toEqual([["a by 1"], "a"]);
    expect(duel("serjeant axe sword-master", MAN).rolledFor("reroll")).toBe("");
    const parrying = duel("serjeant sword shield sword-master", MAN);
    parrying.roll("attack", "a", 2, 2);
    expect(parrying.rolledFor("reroll")).toBe("");
  });

  it("skill.sword-master: he must keep the new result, even under a banner", () => {
    const table = duel("serjeant sword banner sword-master", MAN);
    table.roll("attack", "a", 1, 2);
    table.reroll("a", 1);
    table.roll("reroll", "a", 5);
    table.roll("reroll", "a", 2);
    expect([table.fights(), table.askedTo("reroll")]).toEqual([["a by 1"], "a"]);
  });

  it("skill.powerful: he never needs more than 4+ in a fight, and shoots as others do", () => {
    const need = (grit: number, strength: number) => {
      const table = duel("serjeant powerful", MAN, { rules: { troops: { [MAN]: { grit }, serjeant: { strength } } } });
      table.land("a");
      return table.needs("wound", "a");
    };
    expect([need(5, 3), need(10, 3), need(1, 4)]).toEqual([4, 4, 3]);
    const shot = aimed("bowman bow powerful", `${MAN} light-armour`);
    shot.roll("shoot", "a", 6);
    expect(shot.needs("wound", "a")).toBe(5);
  });
});
