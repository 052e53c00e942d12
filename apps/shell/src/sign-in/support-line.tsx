import Link from "@mui/material/Link";
import { useConfig } from "./endpoints";
import { useTexts } from "./texts";

/** Nothing, unless the operator has given an address. */
export function SupportLine() {
  const t = useTexts();
  const address = useConfig().data?.support_email;
  if (!address) return null;

  return (
    <span>
      {t("support")}{" "}
      <Link href={`mailto:${address}`} color="inherit" underline="always">
        {address}
      </Link>
      .
    </span>
  );
}
