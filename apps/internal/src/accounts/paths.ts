export const COMPANIES_PATH = "/di/company";
export const GUARDIANS_PATH = "/di/guardian";
export const KYC_QUEUE_PATH = "/di/guardian/queue";
export const STAFF_PATH = "/di/admin";
