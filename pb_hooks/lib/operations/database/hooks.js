cronAdd('jamaa-database', '* * * * *', () => require(`${__hooks}/bundle/database.js`).maintainDatabase());
