onBackupCreate((e) => require(`${__hooks}/bundle/backups.js`).superviseBackup(e));

onBackupRestore((e) => require(`${__hooks}/bundle/backups.js`).excludeOwnFiles(e));

cronAdd('jamaa-backup-failure', '* * * * *', () => require(`${__hooks}/bundle/backups.js`).alertOfFailure());

// PocketBase mails its superusers after every scheduled backup that fails. This drops the repeats before core/mail
// queues them.
onMailerSend((e) => {
  const isAlert = e.message?.subject.endsWith('system alert] Autobackup failure');
  if (!isAlert || !require(`${__hooks}/bundle/backups.js`).alertedBefore(e)) e.next();
});
