// The sets of rules that a manifest offers by name.

import type { Rules } from "#menace";

/** The rules are those that `set rules NAME` gives, so that they can be known when they are seen. */
export interface RuleSet extends Rules {
  name: string;
  label: string;
}

export interface RuleSetOptions {
  rule_sets: RuleSet[];
}

function summaryOf({ beads, rewards, merges, refills }: Rules): string {
  return JSON.stringify([beads, rewards, merges, refills]);
}

/** With none, the rules are the visitor's own. */
export function ruleSetOf(sets: RuleSet[], rules: Rules): RuleSet | undefined {
  return sets.find((set) => summaryOf(set) === summaryOf(rules));
}
