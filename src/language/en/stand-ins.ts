import { standInsFor } from "../generic/stand-ins.ts";
import {
  FOREIGN_ADDRESS_PARTS,
  INTERNATIONAL,
  KNOWN_BRANDS,
  type StandInRules,
  withCountries,
} from "../stand-in-rules.ts";
import { wordSet } from "../words.ts";

/** In other languages these are a person's initials. */
const DOTTED = "U.S. U.K. E.U. U.N. D.C. N.Y. A.M. P.M. M.P. L.P. N.A. M.D.";

const STATES = `Alabama Alaska Arizona Arkansas California Colorado Connecticut Delaware Florida Georgia Hawaii Idaho
  Illinois Indiana Iowa Kansas Kentucky Louisiana Maine Maryland Massachusetts Michigan Minnesota Mississippi Missouri
  Montana Nebraska Nevada Hampshire Jersey Mexico York Carolina Dakota Ohio Oklahoma Oregon Pennsylvania Rhode Tennessee
  Texas Utah Vermont Virginia Washington Wisconsin Wyoming Columbia Ontario Quebec Alberta Manitoba England Wales Scotland`;

const PLACES_AND_PEOPLES = `New City Island America Europe Asia Africa Britain Pacific PRC Manhattan Chicago Boston Los Angeles San
  Francisco Beijing Shanghai Tokyo Geneva Zurich Stockholm Hague Toronto Macau American British English European French
  German Polish Spanish Italian Dutch Swiss Irish Chinese Japanese Korean Canadian Australian Israeli Indian Russian`;

const CALENDAR = `January February March April May June July August September October November December
  Monday Tuesday Wednesday Thursday Friday Saturday Sunday Christmas Thanksgiving EST PST CST`;

const NUMBERS = `Eleven Twelve Thirteen Fourteen Fifteen Sixteen Seventeen Eighteen Nineteen Twenty Thirty Forty Fifty Sixty
  Seventy Eighty Ninety Hundred Thousand Million Billion`;

const OF_THE_LAW = `SEC FDA EMA FTC FCC FDIC FINRA NASD IRS OFAC EPA OSHA USPTO AAA JAMS CPR ERISA COBRA HIPAA FCPA UCC
  USC CFR GAAP FASB CPI GMP cGMP GCP GLP ICH IND BLA DNA EBITDA IPO IPR SOW PO QA R&D FTE SKU ACH GST COGS MSRP ATTN
  HSR ADR NET NY TBD ANDA FATCA ISDA EBIT
  Medicare Medicaid Chancery Third Yen Renminbi Yuan Sterling God HMRC NHS HM PAYE TUPE ACAS RICS RPI ICO CEDR BACS CHAPS
  SSN EIN UTR NI DVLA MOT AM PM DC OK NYSE NASDAQ Nasdaq Congress Parliament Treasury Federal Union Great Northern
  United States Kingdom Republic Commonwealth Hong Kong Korea Czech Holland`;

const TERMS = `acceptance access account accounting act action activity addendum additional address administrative advance
  adverse affiliated agency agreed agreement amended amendment amount annex annual appendix applicable application approval
  approved arbitration area article asset assignment assigns association attachment audit authority authorized authorised
  background balance bank bankruptcy base benefit bldg board bond bonus breach budget building business bylaws calendar
  capital cash cause certificate change charge chief civil claim class clause closing club code collateral commencement
  commercial commercially commission committee common compensation competing completion compliance condition confidential
  confidentiality consent consideration content contract control convenience copy copyright cost counterpart court covenant
  credit current damage data date day deed default defect definition deliverable delivery department deposit development
  disclosing disclosure dispute distribution dividend document documentation dollar due duty effective effort employment
  end entire equipment escrow event exchange exclusive exhibit existing expense expiration expiry facility fair fee field
  final financial fiscal floor force forecast form foundation fund general good governing government governmental gross
  group guarantee hardware holiday hospital hour improvement incorporated indemnification indemnified indemnifying indemnity
  independent information initial institute institution insurance intellectual interest invention inventory invoice item
  joinder joint know-how know how law lease legal letter level liability licence license licensed licensable limited list loan loss
  maintenance majeure management manual manufacture manufacturing mark market marketing material maturity maximum meeting
  milestone minimum month monthly mortgage name net network non note notice number obligation offer office operating option
  order ordinary paragraph part patent payment penalty percentage performance period permitted person personal personnel
  phase plan platform policy portfolio post pound power premises president price principal privacy procedure proceeds process
  processing product profit program programme project property proprietary protection provision purchase purpose quality
  quantity quarter rate reasonable receiving recital record registered register registration registry regulation
  regulatory related release remedy renewal rent report representation requirement research restricted return revenue
  right risk room royalty rule salary sale sales schedule scope secret secretary section security service settlement severability
  share signature site software source specification standard statement steering stock subject sublicense sublicensable
  suite sum supply support system tax team technical technology tenancy term termination territory therefore tier time title total trade
  trademark transaction transfer treasurer trust unit university update use value vehicle vice waiver warranty website
  week whereof witness witnesseth work working year yourself`;

const NAME_WORDS = `archer baker banks barber bell berry bill bird bishop black blue bob brook brown bush butcher butler carol
  carpenter carter chambers chase church clay cliff cook cooper crane cross dale dawn dean drake eagle earl east faith
  farmer fisher fletcher ford forest foster fox frank frost gardener gates glen golden grace grant gray green grey grove
  guy hall harbor harbour hawk heath hill holly hope hunt hunter iris ivy jack joy king knight lake lamb lane lily long
  marsh mason meadow miller mill moss north oak page palmer park parker penny pine porter potter ray red reed rich river
  rob robin rock rose royal ruby sawyer shepherd silver singer smith snow south spring star stone sue summer summit sun
  swift tailor tanner turner valley victor violet walker ward weaver wells west wheeler white willow winter wolf wood young
  april august bond cash chad day field georgia holland israel jordan june law mark may power price sterling virginia will`;

const STREET =
  `Street Avenue Road Boulevard Drive Lane Plaza Terrace Close Crescent Gardens Grove Mews Row Square Way Walk
  Parkway Highway Quay Wharf St Ave Rd Blvd`.replace(/\s+/g, "|");

const NAME = String.raw`\p{Lu}[\p{L}-]+`;
const RUN = String.raw`\p{Lu}[\p{L}\d'’-]*(?: (?:(?:&|and|of) )?\p{Lu}[\p{L}\d'’-]*){0,5}`;
const BUSINESS =
  "Bank|Bancorp|Foundation|University|College|Hospital|Holdings|Partners|Industries|Pharmaceuticals|Laboratories|Associates|Solutions|Ventures|Brothers|Hotel|Clinic|School|Farm|House|Cottage";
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
    company corporation partnership firm entity party parties member partner parent subsidiary affiliate
    buyer seller purchaser vendor supplier customer client consumer user subscriber distributor reseller dealer retailer
    licensor licensee sublicensor sublicensee franchisor franchisee lessor lessee sublessee landlord tenant owner holder
    assignor assignee transferor transferee grantor grantee pledgor pledgee obligor obligee indemnitor indemnitee payor
    payee offeror offeree optionee discloser disclosee recipient lender borrower guarantor creditor debtor
    trustee issuer depositor servicer underwriter investor shareholder stockholder noteholder acquiror custodian
    employer employee executive officer director manager consultant contractor subcontractor agent
    representative advisor adviser broker sponsor promoter endorser athlete talent artist author publisher producer
    manufacturer developer provider operator carrier shipper host insurer reinsurer insured participant applicant
    plaintiff defendant claimant respondent arbitrator counsel venture venturer merchant executor testator beneficiary
    sender maker charterer programmer spinco remainco newco holdco celebrity certificateholder distributorship attorney associate`),
  titles: wordSet("mr mrs ms miss mx dr prof professor sir dame judge justice esq jr dear gentlemen attn attention"),
  terms: wordSet(TERMS),
  termEnding: /(?:..[eo]r|.ee|...[ae]nt|ist|..ing|..ed|ion|it(?:y|ie)|[ae]nc[ey]|ness|ship|ure|ive|ble|..al|ly)s?$/,
  nameWords: wordSet(NAME_WORDS),
  publicWords: withCountries(
    "en",
    `${INTERNATIONAL} ${DOTTED} ${STATES} ${PLACES_AND_PEOPLES} ${CALENDAR} ${NUMBERS} ${OF_THE_LAW}`,
  ),
  publicNames: new RegExp(
    [
      `(?:${NAME} (?:(?:and|of) )?){1,5}(?:Act|Regulations|Directive|(?:Convention|Treaty)(?: (?:on|for|of|the|and)(?= )| ${NAME})*(?<=\\p{Lu}\\p{L}+))\\b(?!,? (?:Ltd|Limited|Inc|LLC|LLP|Corp|plc|PLC)\\b)`,
      `(?<=\\b[Tt]he )(?:${NAME} (?:and )?){1,5}(?:Code|Rules|Commission|Stock Exchange|Arbitration(?: Association)?|Tribunal|Administration)\\b`,
      `(?:${NAME} ){0,2}(?:High|Supreme|District|County|Crown|Circuit|Superior|Bankruptcy|Family|Commercial|Magistrates['’]?) Court(?: (?:at|in|of) ${NAME})?`,
      `(?:${NAME} ){1,2}(?:County|Province|District of(?: ${NAME}){1,2})\\b`,
      `(?:State|Commonwealth|City|County|Borough|District|Province|Republic|[Ll]aws|[Cc]ourts?|Department|Ministry|Chamber) of(?: ${NAME}){1,2}`,
      `(?<=\\b(?:[Cc]ourts?|[Aa]rbitration|[Vv]enue)\\b.{0,60} in )(?:${NAME} )?${NAME}(?=, (?:New |North |South |West )?(?:${STATE})\\b)`,
      `(?:Federal|Pension Benefit|Securities Investor) (?:${NAME} ){1,3}Corporation`,
      `(?<=\\b[Aa]n? )(?:New )?(?:${STATE}) (?:Corporation|Limited)`,
      "(?:North|South) (?:Carolina|Dakota|America)|West Virginia|Wall Street Journal|Companies House|Land Registry|Internal Revenue(?: Service)?|Bank of England|Federal Reserve(?: Bank| Board)?|Social Security|National Insurance|Revenue (?:and|&) Customs|Pink Sheets|Financial Industry Regulatory Authority, Inc",
    ].join("|"),
    "gu",
  ),
  privateNames: new RegExp(
    // The look-ahead spares most places all the alternatives.
    `(?=\\p{Lu})(?:${[
      KNOWN_BRANDS,
      `(?<![\\p{L}-])${RUN} (?:&|and) (?:Sons?|Daughters?|Partners|Associates|Co)\\b`,
      `(?<![\\p{L}-])(?:${NAME} ){0,2}${NAME} (?:${BUSINESS})\\b`,
      `\\b(?:Institute|University|College|Bank|INSTITUTE|UNIVERSITY) (?:of|OF|for) ${RUN}`,
      "(?<=\\b(?:BETWEEN|COMPANY AND) )(?!THE )(?:[A-Z]+ ){1,5}?(?=COMPANY\\b)",
      `(?<=\\b(?:between|and|BETWEEN|AND):? )${RUN}(?=, an? (?:\\S+ ){0,4}(?:corporation|company|partnership|individual)\\b)`,
    ].join("|")})`,
    "gu",
  ),
  doubts:
    /(?<=\b(?:trading as|doing business as|d\/b\/a|t\/a|under the (?:brand|trade )?name|under the brand|the user ?name|the handle) ["“‘]?)(?!(?:an?|the|of|and|or|in|that|which|is|shall|set|specified)\b)\p{Ll}+|\bdot (?:com|org|net|co)\b/gu,
  articleTellsTerm: true,
  citesAnAct: /\b(?:Act|Code|Regulation|Directive|Convention)\b/,
  beforeDefinition:
    /\b(?:hereinafter|referred to(?: herein)? as|collectively|together|individually|each|term),?(?: called| as)?(?: the| an?)? $/i,
  afterDefinition:
    /^,? (?:shall |will )?(?:means?|ha(?:s|ve) the (?:same )?meaning|refers? to|includes?|is defined)\b/i,
  beforeAddress:
    /\b(?:(?:offices?|business|address|headquarters) (?:is )?at|(?:located|situated|resid(?:es?|ing|ent)|liv(?:es?|ing)|born|domiciled) (?:at|in)|(?:village|town|hamlet|parish) of|address(?: is|:)) $/i,
  namesSomebody:
    /\b(?:Inc|Ltd|Corp|LL[CP]|LP|PLC|GmbH|AG|SA|AB|BV|Mrs?|Ms|Dr)\b|Limited|LIMITED|Corporation|CORPORATION|Incorporated|INC\b|LTD|CORP\b|\b[BLNS]\.[ALPV]\.|individual\b/,
  afterParty:
    /^(?:['’]s\b| (?:hereby|agrees|acknowledges|represents|warrants|grants|reserves|desires|wishes|terminates|notifies|elects|consents|undertakes|(?:shall|will|may)(?! (?:not )?(?:be|mean|have the meaning|include|apply|commence|continue|remain|survive|expire|terminate)\b))\b)/,
  beforeName:
    /\b(?:d\/b\/a|t\/a|doing business as|trading as|née|codenamed?|(?:Mrs?|Ms|Miss|Dr|Prof|Messrs)\.?) ["“‘]?$/,
  beforeTerm: /\b(?:the|an?|any|each|such|this|these|all|no|its|other|either|neither) $/i,
  endsInPerson: /\b(?:Mrs?|Ms|Miss|Dr|Prof|Judge|Attn|Attention)[.:]?(?:[ -]\p{Lu}[\p{L}.]*){1,4}$/u,
  beforeIdentifier:
    /(?:\b(?:nos?|number|account|acct|tel|telephone|phone|fax|facsimile|id|zip|swift|bic|iban|pin|ref|reference|end(?:ing|s in|ing in)|(?:sort|access|swift) code)\.?|#)(?: is|:)? ?$/i,
  privateNumbers:
    /(?<=\b(?:suite|flat|apartment|apt\.?|room|plot|lot|parcel|bay|at number|at no\.|ext\.?|extension) (?:no\.? |#)?)\d+[a-z]?\b(?! (?:day|month|year))/gi,
  beforeCitation:
    /(?:§|\b(?:sections?|rules?|articles?|forms?|chapters?|parts?|title|regulations?|U\.?S\.?C\.?|C\.?F\.?R\.?|ISO|IEC)) ?$/i,
  tellsOfBirth: /\b(?:born|birth(?:day|date)?|d\.?o\.?b|died)\b/i,
  addressParts: new RegExp(
    [
      FOREIGN_ADDRESS_PARTS,
      String.raw`(?<=\p{Ll},? |\d[A-Za-z]?,? )(?:(?:\p{Lu}[\p{L}.'’]*|\d+(?:st|nd|rd|th)) ){1,3}(?:${STREET})\b(?! Journal)`,
      String.raw`\b(?:\d{1,5}[A-Za-z]?|One|Two) (?:\p{Lu}[\p{L}.'’]* ){1,3}(?:Center|Centre|Park|Court|Place|Hill|Dr)\b|\b\d{3,5} Broadway`,
      String.raw`(?<=\bat )\d{1,5}[A-Za-z]? \p{Lu}\p{Ll}+`,
      String.raw`\b(?:Flat|Apartment|Suite|Unit) \d+[A-Za-z]?(?=, [\d\p{Lu}])`,
      String.raw`(?:(?:${NAME} )?${NAME}, )?(?:New |North |South |West )?(?:${STATE}),? \d{5}(?:-\d{4})?\b`,
    ].join("|"),
    "gu",
  ),
  addressWords: wordSet("ave street road avenue lane floor suite building bldg unit room flat apt upon"),
};
