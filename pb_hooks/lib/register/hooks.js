routerAdd('GET', '/api/jamaa/register/people', (e) => require(`${__hooks}/bundle/register.js`).listPeople(e));

routerAdd('GET', '/api/jamaa/register/counts', (e) => require(`${__hooks}/bundle/register.js`).countFacets(e));

routerAdd('GET', '/api/jamaa/register/doubles', (e) => require(`${__hooks}/bundle/register.js`).listDoubles(e));

routerAdd('POST', '/api/jamaa/register/not-doubles', (e) => require(`${__hooks}/bundle/register.js`).markNotDoubles(e));

routerAdd('POST', '/api/jamaa/register/merge', (e) => require(`${__hooks}/bundle/register.js`).mergePeople(e));

onRecordDelete((e) => require(`${__hooks}/bundle/register.js`).keepPlaceInUse(e), 'campusPlaces');
