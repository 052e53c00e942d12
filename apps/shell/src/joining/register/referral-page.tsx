import Alert from "@mui/material/Alert";
import Card from "@mui/material/Card";
import Skeleton from "@mui/material/Skeleton";
import { defineQuery, isApiError, skipToken } from "@ronda/api-client";
import { useOptionalUser } from "@ronda/auth";
import { referrerOf } from "@ronda/contract";
import { Loading, PlainText, UserAvatar } from "@ronda/ui";
import { useParams } from "react-router-dom";
import { LandingLayout } from "../../layout/landing-layout";
import { Prompt } from "../../sign-in/prompt";
import { SignOutFirst } from "../sign-out-first";
import { GuardianForm } from "./guardian-form";
import { IfOpen } from "./if-open";
import { useTexts } from "./texts";

const useReferrer = defineQuery(referrerOf);

export function ReferralPage() {
  const t = useTexts();
  const user = useOptionalUser();
  const referral = referrerOf.params.safeParse(useParams()).data?.id;

  return (
    <LandingLayout>
      <Card sx={{ maxWidth: 480, mx: "auto", p: { xs: 2.5, sm: 5 } }}>
        <IfOpen to="guardian">
          <Prompt title={t("guardianTitle")} text={t("guardianText")}>
            <Referrer id={referral} />
            {user ? (
              <SignOutFirst email={user.email} />
            ) : (
              <GuardianForm referral={referral} />
            )}
          </Prompt>
        </IfOpen>
      </Card>
    </LandingLayout>
  );
}

function Referrer({ id }: { id?: string }) {
  const t = useTexts();
  const { data, error } = useReferrer(id ? { params: { id } } : skipToken);

  if (data) {
    return (
      <Alert
        role="status"
        icon={<UserAvatar name={data.username} size={24} />}
        sx={{
          alignItems: "center",
          bgcolor: "primary.tint",
          color: "primary.ink",
        }}
      >
        <PlainText>{t("referredBy", data)}</PlainText>
      </Alert>
    );
  }
  if (!id || (isApiError(error) && error.status === 404)) {
    return <Alert severity="info">{t("unknownReferral")}</Alert>;
  }
  // After any other failure the name is missing, but the referral still counts.
  if (error) return null;
  return (
    <Loading>
      <Skeleton variant="rounded" height={50} />
    </Loading>
  );
}
