// The register's details as class lists and forms write them.
import { plainCharacters } from '@/domain/core/characters';
import { plainHeading } from '@/features/core/admin/table/columns';

export type Detail = 'brotherOrSister' | 'college' | 'courseOfStudy' | 'finishingYear' | 'hall' | 'studentNumber';

/** For each detail the patterns of its heading, the likeliest first. A heading is the first detail that it fits. */
export const DETAIL_HEADINGS: Record<Detail, RegExp[]> = {
  studentNumber: [/(student|std|stud)s?(no|num|id)/, /(^reg|registration|matric(ulation)?|admission)(no|num)/],
  finishingYear: [/finish|graduat|complet|^classof|(final|end|leaving)year/, /^year$/],
  brotherOrSister: [/gender|^sex$|brother.*sister|sister.*brother/, /^mf$/],
  courseOfStudy: [/course|programm?e?|degree|^prog$/],
  college: [/college/, /faculty/, /^school$/],
  hall: [/^hall|hall$|hallof|(which|your)hall/, /hostel/, /residen/],
};

/** Headings that name a detail but hold something else, such as "Course code" or a form's "Completion time". */
const NOT_THE_DETAIL =
  /kin$|nextofkin|parent|guardian|code$|units?$|duration|fees|status|room|former|previous|time$|(under|post)grad/;

export function detailOf(cell: string): Detail | undefined {
  const heading = plainHeading(cell);
  if (NOT_THE_DETAIL.test(heading)) return undefined;
  const details = Object.keys(DETAIL_HEADINGS) as Detail[];
  return details.find((detail) => DETAIL_HEADINGS[detail].some((pattern) => pattern.test(heading)));
}

type Read = { value: string; problem?: string };

export function readBrotherOrSister(cell: string): Read {
  if (/^(b|bro|brother|m|male|man|boy)s?\.?$/i.test(cell)) return { value: 'brother' };
  if (/^(s|sis|sister|f|female|woman|lady|girl)s?\.?$/i.test(cell) && !/^ms/i.test(cell)) return { value: 'sister' };
  if (!cell || /^(prefer|rather) not/i.test(cell)) return { value: '' };
  return { value: '', problem: `“${cell.slice(0, 30)}” is neither brother nor sister.` };
}

/** An academic year such as 2028/29 finishes in its second year. A date gives its year. */
export function readYear(typed: string): Read {
  const cell = plainCharacters(typed);
  const [, first, second = ''] = /^(\d{4})\s*[/–-]\s*(\d\d|\d{4})$/.exec(cell) ?? [];
  const next = String(Number(first) + 1);
  if (first && next.endsWith(second)) return { value: next };
  if (/^\d\.\d+e\+?0?3$/i.test(cell)) return { value: String(Number(cell)) };
  const years = cell.replace(/^(\d)[,.\s](\d{3})$/, '$1$2').match(/(?<!\d)\d{4}(?!\d)/g) ?? [];
  return { value: years.at(-1) ?? cell };
}

/** Excel takes a student number for a number, and may group its digits or round it. */
export function readStudentNumber(typed: string): Read {
  const cell = plainCharacters(typed).replace(/^['’]|^=?"|"$/g, '');
  if (/^\d([.,]\d+e\+?|e\+)\d+$/i.test(cell)) {
    const problem = `Excel has shortened the student number to ${cell}. Type it again, in a column formatted as text.`;
    return { value: '', problem };
  }
  const whole = cell.replace(/^(\d{5,}|\d{1,3}(?:,\d{3})+)[.,]0{1,2}$/, '$1');
  return { value: /^\d{1,3}([,.]\d{3}){2,}$/.test(whole) ? whole.replace(/\D/g, '') : whole };
}
