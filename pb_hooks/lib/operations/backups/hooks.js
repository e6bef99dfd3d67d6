onBackupCreate((e) => require(`${__hooks}/bundle/backups.js`).superviseBackup(e));

onBackupRestore((e) => require(`${__hooks}/bundle/backups.js`).spareOwnFiles(e));

cronAdd('jamaa-backup-failure', '* * * * *', () => require(`${__hooks}/bundle/backups.js`).tellAdmins());

// PocketBase mails its superusers after every scheduled backup that fails. This runs before mail.js queues that.
onMailerSend((e) => {
  const isAlert = e.message?.subject.endsWith('system alert] Autobackup failure');
  if (!isAlert || !require(`${__hooks}/bundle/backups.js`).alertedBefore(e)) e.next();
});
