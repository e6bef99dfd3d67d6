// None of these calls the next handler: PocketBase's mail goes into our queue, and never to its own mailer.
onMailerSend((e) => require(`${__hooks}/bundle/mail.js`).queueAlert(e));

onMailerRecordPasswordResetSend((e) => require(`${__hooks}/bundle/mail.js`).queuePasswordReset(e));

onMailerRecordVerificationSend((e) => require(`${__hooks}/bundle/mail.js`).queueVerification(e));

onMailerRecordOTPSend((e) => require(`${__hooks}/bundle/mail.js`).queueOneTimePassword(e));

for (const onSend of [onMailerRecordEmailChangeSend, onMailerRecordAuthAlertSend]) {
  onSend((e) => require(`${__hooks}/bundle/mail.js`).queueAccountNotice(e));
}

onRecordRequestPasswordResetRequest((e) => require(`${__hooks}/bundle/mail.js`).limitAccountMail(e));

onRecordRequestVerificationRequest((e) => require(`${__hooks}/bundle/mail.js`).limitVerificationMail(e));

cronAdd('jamaa-mail', '* * * * *', () => require(`${__hooks}/bundle/mail.js`).sendQueued());
