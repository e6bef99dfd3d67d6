cronAdd('jamaa-reminders', '* * * * *', () => require(`${__hooks}/bundle/reminders.js`).remind());
