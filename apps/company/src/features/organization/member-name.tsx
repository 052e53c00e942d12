import type { TeamMember } from "@ronda/contract";
import { useUser } from "@ronda/auth";
import { RowTitle, UserAvatar } from "@ronda/ui";
import { useTexts } from "./texts";

export function MemberName({ member }: { member: TeamMember }) {
  const t = useTexts();
  const { full_name: name, email, job_title, photo } = member;
  const isReader = useUser()._id === member._id;

  return (
    <RowTitle
      title={isReader ? t("you", { name }) : name}
      caption={job_title ? `${email} · ${job_title}` : email}
      picture={<UserAvatar name={name} src={photo} />}
    />
  );
}
