/** One side's dice in a fight, as the chance of each number of successes. */
export class DicePool {
  readonly attacks = [1];
  readonly parries = [1];
  private successes = 0;
  private wounds = 0;

  addAttacks(dice: number, chance: number, woundChance: number): void {
    for (let die = 0; die < dice; die++) addDie(this.attacks, chance);
    this.successes += dice * chance;
    this.wounds += dice * chance * woundChance;
  }

  addParry(chance: number): void {
    addDie(this.parries, chance);
  }

  /** The chance that one of its Hits wounds. */
  get woundChance(): number {
    return this.successes === 0 ? 0 : this.wounds / this.successes;
  }
}

function addDie(chances: number[], chance: number): void {
  chances.push(0);
  for (let count = chances.length - 1; count > 0; count--) {
    chances[count] = chances[count] * (1 - chance) + chances[count - 1] * chance;
  }
  chances[0] *= 1 - chance;
}

function unparried({ attacks }: DicePool, { parries }: DicePool): number[] {
  const left = attacks.map(() => 0);
  for (let made = 0; made < attacks.length; made++) {
    for (let parried = 0; parried < parries.length; parried++) {
      left[Math.max(made - parried, 0)] += attacks[made] * parries[parried];
    }
  }
  return left;
}

/** For each side, its chance of winning by each number of Hits. Index 0 is unused. */
export function hitsBetween(own: DicePool, theirs: DicePool): [number[], number[]] {
  const [ours, others] = [unparried(own, theirs), unparried(theirs, own)];
  const [won, lost] = [ours.map(() => 0), others.map(() => 0)];
  for (let made = 0; made < ours.length; made++) {
    for (let taken = 0; taken < others.length; taken++) {
      if (made > taken) won[made - taken] += ours[made] * others[taken];
      else if (made < taken) lost[taken - made] += ours[made] * others[taken];
    }
  }
  return [won, lost];
}
