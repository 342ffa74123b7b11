import "./styles/index.css";
import { render } from "preact";
import { language } from "./i18n/language.ts";
import { Lobby } from "./lobby/Lobby.tsx";
import { fragment, parseRoute } from "./route.ts";
import { TablePage } from "./table/TablePage.tsx";
import { Toast } from "./ui/Toast.tsx";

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
render(<App />, document.body);
