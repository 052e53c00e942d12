import Lock from "@mui/icons-material/LockOutlined";
import Button from "@mui/material/Button";
import { lacksFeature, useCan, useUser } from "@ronda/auth";
import { grantLabel, type Permission } from "@ronda/domain";
import { useLanguage } from "@ronda/ui";
import type { ReactNode } from "react";
import { Link } from "react-router-dom";
import { ErrorPage } from "../errors/error-page";
import { useTexts } from "../errors/texts";

interface PermittedProps {
  permission?: Permission;
  children: ReactNode;
}

/** Names what the role lacks, so that the reader knows what to ask for. */
export function Permitted({ permission, children }: PermittedProps) {
  const t = useTexts();
  const language = useLanguage();
  const can = useCan();
  const user = useUser();
  if (!permission || can(permission)) return children;
  const isOff = lacksFeature(user, permission);
  const name = grantLabel(permission)[language];

  return (
    <ErrorPage
      sign={<Lock />}
      title={t(isOff ? "featureOff" : "notPermitted")}
      text={isOff ? t("featureOffText") : t("notPermittedText", { name })}
    >
      <Button component={Link} to="/" variant="contained">
        {t("home")}
      </Button>
    </ErrorPage>
  );
}
