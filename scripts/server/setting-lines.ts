import { Problem } from '../support/problem';

function checkLine(line: string, where: string, settings: Record<string, string>): string {
  const [, name = '', sign, typed = ''] = /^\s*(?:export\s+)?([\w.-]+)(?:\s*(=)|:\s)(.*)/.exec(line) ?? [];
  const value = settings[name];
  if (value === undefined) throw new Problem(`${where}: a setting is written NAME=value.`);
  if (value.includes('\n') && /^\s*(["'`])(?!.*\1)/.test(typed))
    throw new Problem(`${where}: close the quote on this line.`);
  if (sign && /^\s*[^\s"'`#][^\s#]*#/.test(typed)) throw new Problem(`${where}: put a value that holds # in quotes.`);
  // Only a warning, since 0.2.0 started with such a line.
  if (/^([^#]*[^\s"'`#])?#/.test(typed) && !value.includes('#'))
    console.error(`Warning: ${where}: ${name} ends at the #. If the rest belongs to it, put the value in quotes.`);
  return name;
}

/**
 * Checks that each line of a settings file became one whole setting, and returns their names in order. In the .env
 * format a mistake is no error: a line is skipped, a password ends at its `#`, or an open quote takes in the lines below.
 */
export function checkSettingLines(path: string, text: string, settings: Record<string, string>): string[] {
  return text
    .split(/\r\n?|\n/)
    .flatMap((line, index) => (/^\s*(#|$)/.test(line) ? [] : checkLine(line, `${path}, line ${index + 1}`, settings)));
}
