// Stands for any style sheet, which Jest cannot load.
