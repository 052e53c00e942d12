// The package is a style sheet, which Jest cannot load.
export {};
