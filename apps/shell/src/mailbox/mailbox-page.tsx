import Box from "@mui/material/Box";
import { QueryState } from "@ronda/ui";
import { NotFound } from "../errors/not-found";
import { LandingLayout } from "../layout/landing-layout";
import { useConfig } from "../sign-in/endpoints";
import { Mailbox } from "./mailbox";

export function MailboxPage() {
  return (
    <LandingLayout>
      <Box sx={{ maxWidth: 800, mx: "auto" }}>
        <QueryState query={useConfig()}>
          {({ demo }) => (demo ? <Mailbox /> : <NotFound />)}
        </QueryState>
      </Box>
    </LandingLayout>
  );
}
