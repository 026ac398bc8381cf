export { joinLink } from './address.js';
export { startServer, type RunningServer } from './server.js';
export { settingsFrom, type ServerSettings } from './settings.js';
