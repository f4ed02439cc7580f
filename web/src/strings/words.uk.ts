// The words that several parts of the page share, in Ukrainian. A player's gender is unknown, so no verb shows it.

import { duration } from "./duration";
import { list, plural } from "./grammar.uk";
import { minutes } from "./minutes";
import type { strings as english } from "./words";

const span = (seconds: number) => (seconds < 60 ? `${seconds}\u00a0с` : `${minutes(seconds)}\u00a0хв`);
const levels = ["Новачок", "Легкий", "Середній", "Клубний", "Сильний", "Майстер"];
const level = (number: number) => levels[number - 1] ?? "";
const long = (seconds: number) =>
  duration(seconds, {
    days: (count) => plural(count, "день", "дні", "днів"),
    hours: (count) => `${count} год`,
    minutes: (count) => `${count} хв`,
    seconds: (count) => `${count} с`,
  });

export const strings: typeof english = {
  written: { save: "Зберегти", cancel: "Скасувати", remove: "Прибрати" },
  holidayUntil: (time) =>
    `у відпустці до ${new Date(time).toLocaleDateString("uk", { day: "numeric", month: "short" })}`,
  page: {
    yes: "Так",
    no: "Ні",
    reconnecting: "Зв’язок втрачено. Відновлюємо…",
    notConnected: "Немає зв’язку. Спробуйте за хвилину.",
    loading: "Завантаження…",
    toLobby: "На головну",
    noPage: "Такої сторінки немає",
    noPageWhy: "Можливо, посилання неповне.",
    failed: "Не вдалося завантажити",
    failedWhy: "Зник зв’язок, або сервер оновили.",
    retry: "Спробувати ще раз",
    more: "Показати ще",
    allGames: "Усі",
    copyEmbed: "Копіювати код для сайту",
    copied: "Скопійовано",
    notCopied: "Не вдалося скопіювати",
    date: (time) => new Date(time).toLocaleDateString("uk", { dateStyle: "medium" }),
    cancel: "Скасувати",
    close: "Закрити",
    startGame: "Почати гру",
    andMore: (count) => `і ще ${count}`,
    accept: "Прийняти",
    decline: "Відхилити",
    moderation: (waiting) => (waiting ? `Модерація: скарг у черзі — ${waiting}` : "Модерація"),
  },
  preferences: {
    otherLanguage: { code: "en", name: "English" },
    light: "Світла тема",
    dark: "Темна тема",
    mute: "Вимкнути звук",
    unmute: "Увімкнути звук",
  },
  account: {
    title: "Обліковий запис",
    login: "Увійти",
    loggedOut: "Ваш сеанс завершено.",
    banned: "Вас заблоковано на цьому сервері",
  },
  player: {
    provisional: "Попередній рейтинг",
    guest: (number) => `Гість ${number}`,
    found: "Знайдено",
    blockedWhy:
      "Заблоковано: вас не зведуть у пару, запрошення між вами неможливі, а повідомлень ви не бачите.",
    follow: "Стежити",
    unfollow: "Не стежити",
    block: "Заблокувати",
    unblock: "Розблокувати",
    bot: "БОТ",
    isBot: "Тут грає програма",
    anonymous: "Анонім",
    erased: "Цей обліковий запис видалено",
  },
  game: {
    past: "Зіграні партії",
    yourTurn: "Ваш хід",
    waiting: "Чекаємо на гравця",
    live: "Зараз грають",
    versus: (names) => names.join(" – "),
    spectators: (count) => plural(count, "глядач", "глядачі", "глядачів"),
    toBoard: "До дошки",
    invited: "запрошено",
    paused: "На паузі",
    headToHead: "Особисті зустрічі",
    you: "Ви",
    together: (games) => `Переглянути ${plural(games, "партію", "партії", "партій")}`,
    archiveAway: "Зіграні партії зараз недоступні. Нічого не втрачено, і грати можна далі.",
  },
  computer: {
    title: "Комп’ютер",
    level,
    name: (at) => `Комп’ютер, ${level(at).toLowerCase()}`,
    // Three of these stand side by side on a phone.
    numbered: (number, at) => `ПК\u00a0${number} ${level(at).toLowerCase()}`,
    up: (at) => `Рівень вище: ${level(at)}`,
    down: (at) => `Рівень нижче: ${level(at)}`,
    play: "Грати з комп’ютером",
  },
  rules: { title: "Правила", of: (game) => `${game}: правила` },
  clock: {
    untimed: "Без часу",
    base: span,
    increment: (base, increment) => `${minutes(base)}+${increment}`,
    delay: (seconds) => `затримка ${seconds}\u00a0с`,
    of: (name) => `Годинник: ${name}`,
    duration: long,
    perMove: (seconds) => `${long(seconds)} на хід`,
    left: (seconds) => `ще ${long(seconds)}`,
    days: "Днів на хід",
  },
  terms: {
    casual: "Дружня",
    rated: "На рейтинг",
    ratedNeedsAccount: "Увійти й грати на рейтинг",
    game: "Гра",
    seat: "Ваша сторона",
    opponent: "Суперник",
    person: "Будь-хто",
    fromPosition: "З позиції",
    private: "Приватна",
    without: {
      pawn: "без пішака f",
      knight: "без коня",
      rook: "без тури",
      queen: "без ферзя",
      queen_and_rooks: "без ферзя і тур",
      one_man: "без шашки",
      two_men: "без 2 шашок",
      three_men: "без 3 шашок",
      four_men: "без 4 шашок",
    },
  },
  luck: {
    unsealed: "Це не той секрет, відбиток якого сервер оголосив на початку.",
    mismatch: (what, shown, due) =>
      `${what}: сторінці показано ${shown || "порожньо"}, а із секрету виходить ${due || "порожньо"}.`,
  },
  share: {
    copy: "Копіювати",
    qr: "Посилання як QR-код",
    localOnly:
      "Це посилання працює лише на цьому комп’ютері. Щоб поділитися, відкрийте сайт за мережевою адресою.",
  },
  result: {
    youWon: "Ви перемогли",
    won: (names) => `${names.length > 1 ? "Перемагають" : "Перемагає"} ${list(names)}`,
    draw: "Нічия",
    aborted: "Партію скасовано",
    none: "Без результату",
    reasons: {
      checkmate: "Мат",
      stalemate: "Пат",
      insufficient_material: "Жодна сторона не може дати мат",
      repetition: "Позиція повторилася тричі",
      move_limit: "Забагато ходів без поступу",
      no_moves: "Не лишилося ходів",
      points: "За очками",
      resignation: "Партію здано",
      timeout: "Час вичерпано",
      abandonment: "Партію покинуто",
      forfeit: "Першого ходу не зроблено",
      agreement: "За згодою",
      aborted: "Вона не зараховується",
      wooden: "За дерев’яною дошкою",
      recorded: "Згідно із записом",
      unfinished: "На цьому запис закінчується",
    },
    drawnBy: {
      points: "Очок порівну",
      resignation: "Партію здано, але суперник не може дати мат",
      abandonment: "Партію покинуто, але суперник не може дати мат",
    },
  },
};
