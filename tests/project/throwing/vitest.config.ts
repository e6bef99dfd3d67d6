// For clean-up.test.ts: the project's own set-up, on files that fail on purpose.
import config from '../../../vitest.config';

const [isolated] = config.test.projects;

export default {
  test: {
    ...isolated.test,
    include: ['tests/project/throwing/{while-loading,in-a-test}.ts'],
    disableConsoleIntercept: true,
  },
};
