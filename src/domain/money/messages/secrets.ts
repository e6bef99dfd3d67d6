const WORD = '(?<![a-z])(?:secret|code|pin|otp|password|passcode|token|voucher)s?(?![a-z])';
const MENTION = new RegExp(WORD, 'i');
const LABELLED = new RegExp(String.raw`(secret\s?code\s?:\s?)[^\s.]{1,40}|(${WORD}(?:\sis)?\s?:?\s?)\d{4,40}`, 'gi');

/** What the wordings' fixed parts hold. With one of these hidden, the text would read differently the next time. */
const FIGURES = [
  String.raw`(?:(?:Bal\s?)?UGX|(?:balance(?:\sis)?|fee)\s?:)\s?\d[\d,]{0,15}(?:\.\d{1,4})?`,
  String.raw`\d{1,12}\s?UGX`,
  String.raw`(?:TID)?(?<!\d)\d{9,12}(?!\d)`,
  String.raw`\d{4}-\d\d-\d\d\s\d\d:|\d\d-[a-z]{3,9}-\d{4}`,
  'reference',
].join('|');
/** Digits in groups, or four or more letters and digits with a digit among them. */
const CODE = String.raw`\d{2,4}(?:[\s-]\d{2,4}){1,5}(?![a-z\d])|(?=[a-z]{0,19}\d)[a-z\d]{4,40}`;
const CODES = new RegExp(`(${FIGURES})|${CODE}`, 'gi');

const HIDDEN = '••••';

export const mentionsSecret = (text: string): boolean => MENTION.test(text);

export const hideLabelledCodes = (text: string): string => text.replace(LABELLED, `$1$2${HIDDEN}`);

/** A wording that is not known can put its code anywhere. So where one is mentioned, all that could be it is hidden. */
export function hideSecrets(text: string): string {
  if (!mentionsSecret(text)) return text;
  return hideLabelledCodes(text).replace(CODES, (_, figure?: string) => figure ?? HIDDEN);
}
