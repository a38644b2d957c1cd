import { expect, test } from "vitest";
import { loadLanguage } from "../../src/language/index.ts";
import { inflectedForms } from "../../src/language/inflected-forms.ts";
import { needDictionaries } from "../support/memory.ts";

test.for([
  ["pl", "kara umowna", ["kary umownej", "karę umowną", "karami umownymi"], "kary umowna"],
  ["hu", "szerződés", ["szerződést", "szerződésben", "szerződések"], "szerződő"],
  ["en", "third party", ["third party", "third parties"], "thirds party"],
  ["de", "wesentlicher Mangel", ["wesentlichen Mangels", "wesentliche Mangel"], "wesentlicher Mange"],
])("the forms of a term in %s", async ([code, term, right, wrong], context) => {
  if (["pl", "hu"].includes(code)) await needDictionaries(context, code);
  const forms = inflectedForms(term, await loadLanguage(code));
  expect(forms).toEqual(expect.arrayContaining(right));
  expect(forms).not.toContain(wrong);
});
