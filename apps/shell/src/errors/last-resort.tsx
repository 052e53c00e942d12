import { DEFAULT_LANGUAGE, isLanguage, type Localized } from "@ronda/domain";
import { Component, type ReactNode } from "react";

const TITLE: Localized = {
  en: "An error occurred while showing the error page",
  id: "Terjadi kesalahan saat menampilkan halaman kesalahan",
};
const HOME: Localized = { en: "Go back to home", id: "Kembali ke beranda" };

/** Uses no theme, router or translation hook: any of them may be what broke. */
export class LastResort extends Component<{ children: ReactNode }> {
  override state = { hasFailed: false };

  static getDerivedStateFromError() {
    return { hasFailed: true };
  }

  override render() {
    if (!this.state.hasFailed) return this.props.children;

    const { lang } = document.documentElement;
    const language = isLanguage(lang) ? lang : DEFAULT_LANGUAGE;
    return (
      <main
        data-error-page
        style={{
          padding: "30vh 16px 0",
          font: "14px system-ui, sans-serif",
          textAlign: "center",
        }}
      >
        <h1>{TITLE[language]}</h1>
        <a href="/">{HOME[language]}</a>
      </main>
    );
  }
}
