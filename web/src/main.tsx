import "./styles/index.css";
import { render } from "preact";
import { language } from "./i18n/language.ts";
import { Lobby } from "./lobby/Lobby.tsx";
import { fragment, parseRoute } from "./route.ts";
import { TablePage } from "./table/TablePage.tsx";
import { announce, Toast } from "./ui/Toast.tsx";

function App() {
  const route = parseRoute(fragment.value);
  return (
    <>
      {route ? <TablePage key={fragment.value} route={route} /> : <Lobby />}
      <Toast />
    </>
  );
}

language.subscribe((tag) => {
  document.documentElement.lang = tag;
});
// News belongs to the screen on which it was given.
fragment.subscribe(() => announce(null));
render(<App />, document.body);
