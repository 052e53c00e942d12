import Link from "@mui/material/Link";
import { useUser } from "@ronda/auth";
import { audienceOf, topUpPath } from "@ronda/domain";
import { Link as RouterLink } from "react-router-dom";

export function InvoiceLink({
  invoice,
}: {
  invoice: { _id: string; number: string };
}) {
  const audience = audienceOf(useUser().role);

  return (
    <Link
      component={RouterLink}
      to={topUpPath(audience, invoice._id)}
      underline="always"
      noWrap
    >
      {invoice.number}
    </Link>
  );
}
