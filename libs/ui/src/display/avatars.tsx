import Avatar from "@mui/material/Avatar";
import { monogramOf } from "./monogram";

interface AvatarProps {
  name: string;
  /** A picture of ours. Without one, the initials are drawn. */
  src?: string | null;
  size?: number;
}

/** Decorative: the name must be written beside it. */
export function UserAvatar(props: AvatarProps) {
  return <Monogram {...props} radius="50%" fit="cover" />;
}

export function CompanyLogo(props: AvatarProps) {
  return <Monogram {...props} radius="24%" fit="contain" />;
}

function Monogram({
  name,
  src,
  size = 32,
  radius,
  fit,
}: AvatarProps & { radius: string; fit: "cover" | "contain" }) {
  const { initials, tone } = monogramOf(name);
  return (
    <Avatar
      aria-hidden
      alt=""
      src={src ?? undefined}
      sx={{
        width: size,
        height: size,
        borderRadius: radius,
        fontSize: Math.round(size * 0.39),
        fontWeight: 600,
        bgcolor: `${tone}.tint`,
        color: `${tone}.ink`,
        "& img": { objectFit: fit },
      }}
    >
      {initials}
    </Avatar>
  );
}
