// Why a file or a game in it is not imported, in Ukrainian.

import type { RefusalWords } from "./refusal";

export const importRefusals: Pick<RefusalWords, Extract<keyof RefusalWords, `import.${string}`>> = {
  "import.after_the_end": "Партія скінчилася ще до цього ходу",
  "import.bad_roll": "Такого кидка тут бути не може",
  "import.blocked": "За такого кидка жодна шашка не може ходити",
  "import.bracket": ({ bracket }) => `Дужка ${bracket} не має пари`,
  "import.broken_zip": "Архів zip пошкоджений або неповний",
  "import.busy": "Дочекайтеся, доки скінчиться ваш інший імпорт",
  "import.failed": "Файл не вдалося дочитати; спробуйте ще раз",
  "import.large_file": ({ most }) =>
    `Файл може мати щонайбільше ${most} МБ: стисніть його в zip або поділіть`,
  "import.large_zip": ({ most }) => `Архів zip може містити щонайбільше ${most} МБ: поділіть його`,
  "import.long_game": ({ most }) => `Партія може мати щонайбільше ${most} ходів і кидків`,
  "import.match_length": ({ most }) => `Тут є лише матчі до 1–${most} очок, без ігор на гроші`,
  "import.no_deals": "Партію збережено до її кінця, тож роздачі невідомі",
  "import.no_games": "Партій не знайдено. Підходять PGN, PDN, .mat, файл доміно або zip",
  "import.no_moves": "У ній немає ходів",
  "import.no_sheet": "Цей JSON не є збереженою партією доміно",
  "import.no_winner": "Вона не має кінця, а далі йде інша",
  "import.not_yours": "Видалити можна лише партію, яку ви імпортували",
  "import.null_move": "Це нульовий хід, а пропускати хід не можна",
  "import.other_score": ({ score }) => `Попередні партії дають рахунок ${score}`,
  "import.sealed_zip": ({ name }) =>
    `${name} — це архів, має пароль або стиснутий незвично: спершу розпакуйте`,
  "import.set_position": "У ньому є позиція, розставлена посеред матчу",
  "import.several_variants": "Ходи пасують до кількох видів шашок, тож виберіть вид",
  "import.shelf_full": ({ most }) => `Можна зберігати ${most} імпортованих партій: видаліть деякі`,
  "import.too_many": ({ most }) => `У файлі може бути щонайбільше ${most} партій: поділіть його`,
};
