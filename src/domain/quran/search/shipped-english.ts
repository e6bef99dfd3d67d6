// Model-labelled: what students type for the words that the shipped English translates, or spells in its own way.
const WRITTEN_AS = new Map(
  `musa:moses isa:jesus issa:jesus ibrahim:abraham nuh:noah yusuf:joseph maryam:mary dawud:david daud:david
  sulaiman:solomon sulayman:solomon yunus:jonah harun:aaron ismail:ishmael ishaq:isaac yaqub:jacob yakub:jacob ayyub:job
  ayub:job lut:lot yahya:john zakariya:zechariah idris:idrees mohammed:muhammad firaun:pharaoh jibril:gabriel
  shaitan:satan shaytan:satan iblis:iblees jannah:paradise jahannam:hell qiyamah:resurrection salah:prayer salat:prayer
  zakat:zakah sabr:patien ramadan:ramadhan ramathan:ramadhan mecca:makkah medina:madinah kaaba:kabah koran:quran
  judgment:judgement defence:defense offence:offense`
    .split(/\s+/)
    .map((pair) => pair.split(':') as [string, string]),
);

/** The word as the shipped English has it. That is American, and Uganda's schools teach the British spelling. */
export function inShippedEnglish(word: string): string {
  return (
    WRITTEN_AS.get(word) ??
    word.replace(/(hon|fav|col|neighb|behavi|splend|arm|rum|endeav|lab)our/, '$1or').replace(/(recogn|real)is/, '$1iz')
  );
}
