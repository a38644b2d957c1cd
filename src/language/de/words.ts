import { functionWords, wordSet } from "../words.ts";

export const negations = wordSet(`
  nicht nichts kein keine keinem keinen keiner keines keinerlei keinesfalls keineswegs nie niemals niemand niemandem
  niemanden nirgends ohne weder
`);

/** The forms that a stemmer cannot bring together. */
export const closedClasses = functionWords({
  DET: `der:die,das,des,dem,den ein:eine,einem,einen,einer,eines kein:keine,keinem,keinen,keiner,keines
    dieser:diese,diesem,diesen,dieses jeder:jede,jedem,jeden,jedes alle:allen,aller,alles`,
  ADP: `an:am auf aus bei:beim bis durch für gegen gegenüber gemäß in:im,ins innerhalb mit nach ohne seit über um unter
    von:vom vor wegen während zu:zum,zur zwischen`,
  CCONJ: "und oder sowie aber sondern jedoch weder noch",
  SCONJ: "dass:daß wenn falls sofern soweit sobald solange weil ob obwohl bevor nachdem",
  PRON: "er sie es sich wir ihm ihn ihnen man",
  PART: "nicht",
  AUX: `sein:ist,sind,war,waren,sei,wäre,gewesen haben:hat,hatte,hatten,hätte werden:wird,wurde,wurden,würde,worden
    können:kann,konnte,könnte dürfen:darf,durfte müssen:muss,muß,musste sollen:soll,sollte`,
  VERB: "gelten:gilt,galt bedürfen:bedarf tragen:trägt treten:tritt betragen:beträgt erhalten:erhält",
});

/** Negations and modal verbs are left out: they decide what a clause means. */
export const stopWords = wordSet(`
  der die das des dem den ein eine einem einen einer eines dieser diese diesem diesen dieses
  an am auf aus bei beim durch für in im ins mit über um unter von vom zu zum zur
  und oder sowie aber auch als wie dass daß so er sie es sich wir ihm ihn ihnen ihr ihre ihrer seine seiner
  ist sind war waren sein wird werden wurde wurden worden hat haben
`);
