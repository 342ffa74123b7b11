/** The words of people who play apart, in both languages. */

export const companyEn = {
  menu: "Table menu",
};

export const companyFr: typeof companyEn = {
  menu: "Menu de la table",
};
