import { type Checked, checked, oneLine, paragraphs, required, tooLong } from '../core/checks';
import { LIMITS } from '../core/limits';
import { filePath } from '../core/pictures';

export const RESOURCE_DETAILS = { title: '', description: '', url: '', circle: '' };
export type ResourceDetails = typeof RESOURCE_DETAILS;

function linkProblem(url: string, hasFile: boolean): string | undefined {
  if (!url) return hasFile ? undefined : 'Choose a PDF, or give a link to one.';
  if (hasFile) return 'Give a PDF or a link, not both.';
  return /^https?:\/\/[^\s/]+\S*$/i.test(url)
    ? tooLong('The link', url, LIMITS.note)
    : 'A link must begin with https:// and have no spaces.';
}

export function checkResource(typed: ResourceDetails, hasFile: boolean): Checked<ResourceDetails> {
  const values = {
    ...typed,
    title: oneLine(typed.title),
    description: paragraphs(typed.description),
    url: typed.url.trim(),
  };
  return checked(values, {
    title: required('Title', values.title, LIMITS.title),
    description: required('Description', values.description, LIMITS.note),
    url: linkProblem(values.url, hasFile),
  });
}

/** Our own file, or the link that was given instead. */
export function resourceAddress({ id, file, url }: { id: string; file: string; url: string }): string {
  return file ? filePath('resources', id, file) : url;
}
