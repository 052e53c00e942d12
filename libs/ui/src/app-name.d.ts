/** The app whose bundle holds this code. The build sets it. */
declare const APP_NAME: string;
