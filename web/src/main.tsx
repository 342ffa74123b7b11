import { render } from "preact";

render(<h1>Tablée</h1>, document.body);
