/** Something that the file leaves open. The preview shows every one, and nothing is imported until each has a value. */
export interface Question {
  id: string;
  label: string;
  hint?: string | undefined;
  options: { value: string; label: string }[];
  /** The admin's answer, or else what the file suggests. Empty if there is neither. */
  value: string;
}

export type Answers = Record<string, string>;

/** Notes a question, and returns its value. */
export type Ask = (question: Omit<Question, 'value'>, suggested?: string) => string;

export function questionnaire(answers: Answers): { questions: Question[]; ask: Ask } {
  const questions: Question[] = [];
  const ask: Ask = (question, suggested) => {
    const isOffered = (given: string | undefined): boolean => question.options.some(({ value }) => value === given);
    const value = [answers[question.id], suggested].find(isOffered) ?? '';
    questions.push({ ...question, value });
    return value;
  };
  return { questions, ask };
}
