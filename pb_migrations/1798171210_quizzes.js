migrate((app) => {
  const ADMIN = '@request.auth.role = "admin"';
  const OWNER_OR_ADMIN = `@request.auth.id != "" && (userId = @request.auth.id || ${ADMIN})`;
  const member = { type: 'relation', collectionId: app.findCollectionByNameOrId('users').id, maxSelect: 1 };
  const created = { type: 'autodate', name: 'created', onCreate: true };
  const json = { type: 'json', maxSize: 2 * 1024 * 1024 };
  /** @param {object} definition */
  const create = (definition) => app.save(new Collection({ type: 'base', ...definition }));

  // The first two hold answers, so members have no way into them: their phones get a copy without.
  // No relation points at them either, which leaves nothing to filter, sort or expand through.
  create({
    name: 'quizzes',
    listRule: ADMIN,
    viewRule: ADMIN,
    createRule: ADMIN,
    updateRule: ADMIN,
    deleteRule: ADMIN,
    fields: [
      { type: 'text', name: 'title', required: true, presentable: true },
      { ...json, name: 'questions', help: 'Easier to edit in the app. An answer counts the options from 0.' },
      { type: 'bool', name: 'published' },
      { type: 'date', name: 'closesAt' },
      { type: 'text', name: 'version', help: 'Set by the server whenever the questions change.' },
      { ...member, name: 'createdBy' },
      { type: 'bool', name: 'sample', help: 'Goes when an admin removes the sample content.' },
      created,
      { type: 'autodate', name: 'updated', onCreate: true, onUpdate: true },
    ],
  });

  create({
    name: 'quizVersions',
    listRule: ADMIN,
    viewRule: ADMIN,
    fields: [{ type: 'text', name: 'quizId', required: true }, { ...json, name: 'questions' }, created],
    indexes: ['CREATE INDEX idx_quizVersions_quiz ON quizVersions (quizId)'],
  });

  create({
    name: 'quizScores',
    listRule: OWNER_OR_ADMIN,
    viewRule: OWNER_OR_ADMIN,
    fields: [
      { ...member, name: 'userId', required: true, cascadeDelete: true },
      { type: 'text', name: 'quizId', required: true },
      { type: 'text', name: 'version', required: true },
      { type: 'text', name: 'title', presentable: true },
      { ...json, name: 'answers' },
      { type: 'number', name: 'score' },
      { type: 'number', name: 'total' },
      { type: 'bool', name: 'practice' },
      { type: 'bool', name: 'late' },
      { type: 'bool', name: 'showName' },
      { type: 'bool', name: 'revealed', help: 'The member may see the answers, which are then copied into review.' },
      { ...json, name: 'review' },
      { type: 'text', name: 'writeId' },
      created,
    ],
    indexes: [
      'CREATE UNIQUE INDEX idx_quizScores_first ON quizScores (quizId, userId) WHERE practice = FALSE',
      'CREATE INDEX idx_quizScores_quiz ON quizScores (quizId, userId)',
      'CREATE INDEX idx_quizScores_member ON quizScores (userId)',
      'CREATE INDEX idx_quizScores_waiting ON quizScores (revealed, quizId)',
    ],
  });
});
