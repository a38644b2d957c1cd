import { wordSet } from "../words.ts";

export const negations = wordSet("not n't no never neither nor none nothing nobody nowhere without cannot");

/** Negations and modal verbs are left out: they decide what a clause means. */
export const stopWords = wordSet(`
  a an the this that these those such each any some all both either other another same
  i me my we us our you your he him his she her it its they them their itself themselves 's
  who whom whose which what where when how there here
  am is are was were be been being has have had having do does did
  of in on at by for from to with into onto upon as about through
  and or but if than then so also whether
  hereby herein hereof hereto hereunder herewith thereby therein thereof thereto thereunder
`);
