import { standInsFor } from "../generic/stand-ins.ts";
import { INTERNATIONAL, KNOWN_BRANDS, type StandInRules, withCountries } from "../stand-in-rules.ts";
import { wordSet } from "../words.ts";

const STATES = `Alabama Alaska Arizona Arkansas California Colorado Connecticut Delaware Florida Georgia Hawaii Idaho
  Illinois Indiana Iowa Kansas Kentucky Louisiana Maine Maryland Massachusetts Michigan Minnesota Mississippi Missouri
  Montana Nebraska Nevada Hampshire Jersey Mexico York Carolina Dakota Ohio Oklahoma Oregon Pennsylvania Rhode Tennessee
  Texas Utah Vermont Virginia Washington Wisconsin Wyoming Columbia Ontario Quebec Alberta Manitoba England Wales Scotland`;

const PLACES_AND_PEOPLES = `America Europe Asia Africa Britain Pacific PRC Manhattan Chicago Boston Los Angeles San
  Francisco Beijing Shanghai Tokyo Geneva Zurich Stockholm Hague Toronto Macau American British English European French
  German Polish Spanish Italian Dutch Swiss Irish Chinese Japanese Korean Canadian Australian Israeli Indian Russian`;

const CALENDAR = `January February March April May June July August September October November December
  Monday Tuesday Wednesday Thursday Friday Saturday Sunday Christmas Thanksgiving EST PST CST`;

const NUMBERS = `Eleven Twelve Thirteen Fourteen Fifteen Sixteen Seventeen Eighteen Nineteen Twenty Thirty Forty Fifty Sixty
  Seventy Eighty Ninety Hundred Thousand Million Billion`;

const OF_THE_LAW = `SEC FDA EMA FTC FCC FDIC FINRA NASD IRS OFAC EPA OSHA USPTO AAA JAMS CPR ERISA COBRA HIPAA FCPA UCC
  USC CFR GAAP FASB CPI GMP cGMP GCP GLP ICH IND BLA DNA EBITDA IPO IPR SOW PO QA R&D FTE SKU ACH GST COGS MSRP ATTN
  HSR ADR NET NY TBD ANDA FATCA ISDA EBIT
  Medicare Medicaid Chancery Third Suite Floor Room Building Bldg Bylaws Assigns Convenience Yen Renminbi Yuan Yourself Joinder Majeure Witnesseth Whereof God Mr Mrs Ms Dr Esq Jr`;

const NAME = String.raw`\p{Lu}[\p{L}-]+`;
const RUN = String.raw`\p{Lu}[\p{L}\d'’-]*(?: (?:(?:&|and|of) )?\p{Lu}[\p{L}\d'’-]*){0,5}`;
const BUSINESS =
  "Bank|Bancorp|Foundation|University|College|Hospital|Holdings|Partners|Industries|Pharmaceuticals|Laboratories";
const STATE = [...wordSet(STATES)].join("|");

export const standIns: StandInRules = {
  ...standInsFor("en"),
  article: { beforeConsonant: "a", beforeVowel: "an" },
  addresses: [
    { like: /^P\.? ?O/i, texts: ["P.O. Box #"] },
    { like: /, .*\d{5}/, texts: ["# Main Street, Anytown, Anystate 00000"] },
    { texts: ["# Main Street"] },
  ],
  ending: /(?<=\p{L}{2}[^s])s$/u,
  roles: wordSet(`
    company corporation partnership firm business entity party parties member partner parent subsidiary affiliate group
    buyer seller purchaser vendor supplier customer client consumer user subscriber distributor reseller dealer retailer
    licensor licensee sublicensor sublicensee franchisor franchisee lessor lessee sublessee landlord tenant owner holder
    assignor assignee transferor transferee grantor grantee pledgor pledgee obligor obligee indemnitor indemnitee payor
    payee offeror offeree optionee discloser disclosee recipient lender borrower guarantor creditor debtor bank trust
    trustee fund issuer depositor servicer underwriter investor shareholder stockholder noteholder acquiror custodian
    employer employee executive officer director manager consultant contractor subcontractor agent agency principal
    representative advisor adviser broker sponsor promoter endorser athlete talent artist author publisher producer
    manufacturer developer provider operator carrier shipper host insurer reinsurer insured participant applicant
    plaintiff defendant claimant respondent arbitrator counsel university institute institution hospital foundation
    association government authority board committee team club venture venturer merchant network portfolio
    agreement contract product service software system territory term site website platform program plan project
    sender maker charterer programmer spinco remainco newco holdco celebrity certificateholder distributorship attorney associate work manufacture limited incorporated dear gentlemen licensed licensable sublicense sublicensable deliverable`),
  roleEnding: /(?:[eo]r|ee|[ae]nt|ist|ing|ed|ion|it(?:y|ie))s?$/,
  publicWords: withCountries(
    "en",
    `${INTERNATIONAL} ${STATES} ${PLACES_AND_PEOPLES} ${CALENDAR} ${NUMBERS} ${OF_THE_LAW}`,
  ),
  publicNames: new RegExp(
    [
      `(?:${NAME} ){1,4}(?:Act|Convention|Treaty|County|Province|Court|Commission|Stock Exchange|Arbitration)\\b`,
      `(?:State|Commonwealth|City|County|Borough|District|Province|Republic|[Ll]aws|[Cc]ourts?|Department|Ministry) of(?: ${NAME}){1,2}`,
      `(?<=\\bin )(?:${NAME} )?${NAME}, (?:New |North |South |West )?(?:${STATE})\\b`,
      `(?:Federal|Pension Benefit|Securities Investor) (?:${NAME} ){1,3}Corporation`,
      `(?<=\\b[Aa]n? )(?:New )?(?:${STATE}) (?:Corporation|Limited)`,
      "Wall Street Journal|Pink Sheets|Financial Industry Regulatory Authority, Inc",
    ].join("|"),
    "gu",
  ),
  privateNames: new RegExp(
    [
      KNOWN_BRANDS,
      `(?<![\\p{L}-])(?:${NAME} ){0,2}${NAME} (?:${BUSINESS})\\b`,
      `\\b(?:Institute|University|College|Bank|INSTITUTE|UNIVERSITY) (?:of|OF|for) ${RUN}`,
      "(?<=\\b(?:BETWEEN|COMPANY AND) )(?!THE )(?:[A-Z]+ ){1,5}?(?=COMPANY\\b)",
      `(?<=\\b(?:between|and|BETWEEN|AND):? )${RUN}(?=, an? (?:\\S+ ){0,4}(?:corporation|company|partnership|individual)\\b)`,
    ].join("|"),
    "gu",
  ),
  articleTellsTerm: true,
  citesAnAct: /\b(?:Act|Code|Regulation|Directive|Convention)\b/,
  beforeShortName: /\bhereinafter(?: referred to as| called)?(?: the)? $/i,
  beforeAddress:
    /\b(?:(?:offices?|business|located|address|headquarters|residing|situated) (?:is )?at|address(?: is|:)) $/i,
  namesSomebody:
    /\b(?:Inc|Ltd|Corp|LL[CP]|LP|PLC|GmbH|AG|SA|AB|BV|Mrs?|Ms|Dr)\b|Limited|LIMITED|Corporation|CORPORATION|Incorporated|INC\b|LTD|CORP\b|\b[BLNS]\.[ALPV]\.|individual\b/,
  afterParty:
    /^(?:['’]s\b| (?:hereby|agrees|acknowledges|represents|warrants|grants|reserves|desires|wishes|terminates|notifies|elects|consents|undertakes|(?:shall|will|may)(?! (?:not )?(?:be|mean|have the meaning|include|apply|commence|continue|remain|survive|expire|terminate)\b))\b)/,
  beforeName: /(?:\bd\/b\/a|\bdoing business as|\btrading as) $/i,
  beforeTerm: /\b(?:the|an?|any|each|such|this|all|no|its|other|either|neither) $/i,
  endsInPerson: /\b(?:Mrs?|Ms|Dr|Prof|Attn|Attention)[.:]?(?:[ -]\p{Lu}[\p{L}.]*){1,4}$/u,
  beforeIdentifier:
    /(?:\b(?:nos?|number|account|acct|tel|telephone|phone|fax|facsimile|id|zip|swift|iban|suite|unit|room|apt)\.?|#):? ?$/i,
  streets: new RegExp(
    [
      String.raw`\b(?:\d{1,5}|One|Two) (?:(?:\p{Lu}[\p{L}.]*|\d+(?:st|nd|rd|th)) ){1,3}(?:Street|Avenue|Road|Boulevard|Drive|Lane|Plaza|Center|Centre|Park|Terrace|St|Ave|Rd|Dr)\b|\b\d{3,5} (?:Broadway|\p{Lu}\p{L}+ Court)\b`,
      String.raw`(?<=^|, )(?:${NAME} )?${NAME}, (?:New |North |South |West )?(?:${STATE}|[A-Z]{2}),? \d{5}(?:-\d{4})?\b`,
    ].join("|"),
    "gu",
  ),
  postcodes: new RegExp(
    String.raw`(?<=(?:${STATE}|, [A-Z]\.?[A-Z]\.?),? )\d{5}(?:-\d{4})?\b|\b[A-Z]{1,2}\d[A-Z\d]? \d[A-Z]{2}\b`,
    "gu",
  ),
};
