import {
  listCertificates,
  listCompanies,
  listGuardians,
  listInbox,
} from "@ronda/contract";
import {
  CERTIFICATE_STATUS_LABELS,
  CERTIFICATES_PATH,
  companyPath,
  guardianPath,
  REQUEST_KIND_LABELS,
  REQUEST_STATUS_LABELS,
  requestPath,
} from "@ronda/domain";
import { and, desc } from "drizzle-orm";
import { companies, users } from "../../accounts/accounts.table";
import { selectCertificates } from "../../certificates/certificate-records";
import { visibleCertificates } from "../../certificates/certificates.policy";
import { certificatesMatching } from "../../certificates/certificates.queries";
import { certificates } from "../../certificates/certificates.table";
import { visibleCompanies } from "../../companies/company-records";
import { companiesMatching } from "../../office/companies.queries";
import {
  guardiansMatching,
  isListedGuardian,
} from "../../office/guardians.queries";
import { selectRequests } from "../../requests/request-records";
import { requestsMatching } from "../../requests/requests.queries";
import { requests } from "../../requests/requests.table";
import { CANDIDATES, closestTo, type Source } from "../source";

const company: Source = {
  list: listCompanies,
  matching: ({ search }) => companiesMatching(search),
  async read({ ctx, actor, search }, condition) {
    const { id, name, city } = companies;
    const rows = await ctx.db
      .select({ id, name, city })
      .from(companies)
      .where(and(visibleCompanies(actor), condition))
      .orderBy(closestTo(search, name), id)
      .limit(CANDIDATES);
    return rows.map((row) => ({
      _id: row.id,
      title: row.name,
      details: [row.city],
      path: companyPath(row.id),
    }));
  },
};

const guardian: Source = {
  list: listGuardians,
  matching: ({ search }) => guardiansMatching(search),
  async read({ ctx, search }, condition) {
    const { id, fullName, username, email } = users;
    const rows = await ctx.db
      .select({ id, fullName, username, email })
      .from(users)
      .where(and(isListedGuardian, condition))
      .orderBy(closestTo(search, fullName), id)
      .limit(CANDIDATES);
    return rows.map((row) => ({
      _id: row.id,
      title: row.fullName,
      details: [row.username && `@${row.username}`, row.email],
      path: guardianPath(row.id),
    }));
  },
};

const request: Source = {
  list: listInbox,
  reference: { prefixes: ["REQ"], column: requests.reference },
  matching: ({ actor, search }) => requestsMatching(actor, search),
  async read({ ctx, actor }, condition) {
    const rows = await selectRequests(ctx, actor, condition)
      .orderBy(desc(requests.sequence))
      .limit(CANDIDATES);
    return rows.map(({ request: row, status, senderCompany }) => ({
      _id: row.id,
      title: senderCompany || row.reference,
      details: [
        row.reference,
        REQUEST_KIND_LABELS[row.kind][actor.language],
        REQUEST_STATUS_LABELS[status][actor.language],
      ],
      path: requestPath(row.id),
    }));
  },
};

const certificate: Source = {
  list: listCertificates,
  portals: ["internal"],
  reference: { prefixes: ["CERT"], column: certificates.number },
  matching: ({ search }) => certificatesMatching(search),
  async read({ ctx, actor }, condition) {
    const chosen = and(visibleCertificates(actor), condition);
    const rows = await selectCertificates(ctx, chosen)
      .orderBy(desc(certificates.number))
      .limit(CANDIDATES);
    return rows.map(({ id, name, number, status, holder }) => ({
      _id: id,
      title: name,
      details: [
        number,
        CERTIFICATE_STATUS_LABELS[status][actor.language],
        holder,
      ],
      // It has no page but its row of the register.
      path: `${CERTIFICATES_PATH}?search=${number}`,
    }));
  },
};

export const OFFICE_SOURCES = { company, guardian, request, certificate };
