export { CertificateRegister as CertificatesPage } from "@ronda/views";
