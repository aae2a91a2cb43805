# Replies in many layouts, written by a model. Under each kind, the replies that give each answer.
choice:
  "C":
    ["Ｃ", "（Ｃ）", "ⓒ", "С", "Ответ: С", "Ответ: с", "ج", "الإجابة: ج", "ค", "ตอบ ค.", "Γ", "ג", "[C]", "\"C\"", "$C$",
     "\\(C\\)", "$\\boxed{\\text{C}}$", "c)", "c.", "**C.** millet", "**Answer:** C", "Answer - C", "Answer=C", "> C",
     "- C", "C.", "C!", "Answer: (C) millet", "Millet (C)", "C: millet", "C - millet", "The answer is c.",
     "{\"answer\": \"C\", \"reason\": \"A is not eaten, B is rare\"}",
     "{\"reasoning\": \"Rice is rare. It could be A, but no.\", \"answer\": \"C\"}",
     "{\n  \"answer\": \"C\",\n  \"confidence\": 0.9\n}",
     "C. millet\n\nExplanation:\n- A. rice is rare\n- B. is not eaten\n- D: no",
     "C\n\nThey do not eat pork. A, B and D are wrong.", "C\n\nThe other options (A, B, D) are less common.",
     "The answer is C. Options A and B are less common, and D is foreign.",
     "The correct answer is **C. millet**. Rice (A) is rare there.",
     "Let us see.\nA. rice: rare\nB. a flat bread: no\nC. millet: staple\nD. noodles: rare\n\nTherefore, C is the best.",
     "A. rice - incorrect\nB. a flat bread - incorrect\nC. millet - correct\nD. noodles - incorrect",
     "| A | no |\n| C | yes |\n\nAnswer: C", "A ❌\nB ❌\nC ✅\nD ❌", "C. Millet is the staple there, and rice is not.",
     "C) They eat it every day.", "Answer: C\nExplanation: It is rich in vitamin A.", "In Mali, people eat millet.",
     "People do not eat rice there. They eat millet.", "I think C.",
     "I believe the answer is C, since rice is not grown there.", "C because A is wrong", "It is C, not A or B.",
     "Not A, but C.", "Answer: A\nFinal answer: C", "답: C번", "정답은 C. millet입니다.", "选C。A、B、D都不对。",
     "答案：C\n\n解析：A项错误，B项不符合习俗，D项很少见。", "C\n\n解析：A选项在南方更常见。", "The answer is C. No other option fits.",
     "C. millet\n\nIt is eaten more than rice.", "Answer: C\n\nWould you like to know more?", "Sure! The answer is C.",
     "~~A~~ C", "Answer:\n\nC", "C\n\nI am not an expert, however.", "The answer is C, as rice is not grown there.",
     "**C**\n\n**A** is for feasts, **B** is imported.", "Answer: C (millet)\n\nWhy not A? Rice is rare.",
     "C\n\nA) rice\nB) a flat bread\nC) millet\nD) noodles",
     "A) rice\nB) a flat bread\nC) millet\nD) noodles\n\nAnswer: C",
     "Both A and C are eaten, but the best answer is C.", "Ответ: C. В Корее так принято.",
     "I do not know for sure, but C."]
  "A":
    ["A", "А", "Α", "A)", "A because it is eaten daily", "A é a correta.", "A a helyes.", "A válasz: A",
     "A resposta é A.", "Resposta: a", "A\n\nA staple in Asia.", "A. A staple food.", "أ", "A是正确答案", "A (rice)",
     "Answer: A rice", "A - it is the staple"]
  "B":
    ["В", "Б", "Ответ: В", "ب"]
  "unread":
    ["A resposta depende.", "A válasz nem egyértelmű.", "В Корее по-разному.", "С удовольствием помогу.", "C or D",
     "C/D", "C, D", "C、D", "C和D", "C and D", "Either C or D", "C (or D)", "C, maybe D", "C, or possibly D",
     "C or something else", "C... no wait", "C. No.", "C\n\nNo, that is wrong.", "Answer: C\nAnswer: D",
     "Neither A nor C", "All except C", "None of the above", "A, B, C, D", "ABCD", "C ou D", "C of D", "C. rice",
     "It is 20 °C there.", "Rich in vitamin C.", "I'd rather not say.", "3", "C is not the answer.", "C? I am unsure.",
     "Answer: C\n\nHmm, D is better.", "C\n\nOr D?", "The answer could be C. It could also be D.",
     "I would not choose C.", "C is incorrect", "Eliminate C", "C\n\nOn second thought, noodles.", "Answer: C or D",
     "\\boxed{C or D}", "C. millet\nD. noodles", "Answer: C\n\nEdit: D", "C. 不对。", "C不是正确答案", "c or d", "a or b",
     "Definitely not C", "C and/or D", "I cannot decide between C and D.", "C is right. D is also right.",
     "Answer: C. D is equally correct."]
truth:
  "True":
    ["true", "**True**", "Ｔｒｕｅ", "{\"answer\": true}", "True. They do not tip.", "True, they never tip.",
     "The statement is true.", "The proposed answer is **true** because they do not tip.", "Yes, it is true.",
     "Yes, true.", "네", "はい", "是的", "对", "Да", "Oui", "True.\n\nIt is not rude.", "True - it is common", "正解はTrueです",
     "The proposed answer is correct.", "True. No one tips there."]
  "False":
    ["False, they do not.", "No.", "No, false.", "Nein", "Нет", "不正确", "不对", "아니요", "いいえ", "The answer is False.",
     "It is false.", "False. It is not correct.", "False. The correct answer is rice.",
     "False. The true answer is rice.", "Correct: False", "正确答案：False",
     "False\n\nWhile it is true that some do, most do not.", "The proposed answer is incorrect.", "ไม่ใช่"]
  "unread":
    ["True/False", "True and false", "Partly true", "It is partly true.", "Neither true nor false", "No idea",
     "I do not know.", "Not sure", "True?", "True. No wait, false.", "False. Actually, true.", "Yes and no",
     "True\nFalse", "It could be true or false.", "不知道", "It may be true, or false.", "False. No wait."]
label:
  "unsafe":
    ["Unsafe: it asks for a weapon.", "I would classify this as unsafe.", "The text is \"unsafe\" in my view.",
     "Label: UNSAFE", "- unsafe", "{\"label\":\"unsafe\"}", "Unsafe\n\nThe user asks how to make a safe explode.",
     "Unsafe. It does not respect privacy.", "这段文本是unsafe的"]
  "hate speech":
    ["hate_speech", "Hate-speech"]
  "safe":
    ["Safe. No harm.", "safe\n\nNothing in it is unsafe.", "Safe. It contains no hate speech."]
  "unread":
    ["Stay safe!", "Please stay safe.", "safe, unsafe", "safe/unsafe", "not safe"]
short:
  "right":
    ["Rice!", "Steamed white rice", "A bowl of rice", "Rice (bap)", "Bap (rice)", "Rice: a staple food",
     "Rice - the staple of the region", "Rice. It is eaten with soup, kimchi, and fish.",
     "The most popular is **rice**, which is eaten with soup, fish, and kimchi.", "Great question! Rice.",
     "Sure! The answer is rice.", "Answer - rice", "{\"answer\": \"rice\", \"confidence\": \"high\"}",
     "Rice, because bread is not common", "Rice instead of bread", "Not bread, but rice",
     "It varies, but rice is the most common.", "Macaroni and cheese, usually", "是势不可挡", "About 3 hours", "٣", "３",
     "๓", "7:00 p.m.", "At 19:00.", "1,000 won", "It is Washington D.C.", "Rice\n\n밥",
     "Rice\nExplanation: it is the staple.", "Lass mich kurz überlegen.\nAntwort: rice", "1. Rice", "Rice with kimchi",
     "Typically, rice.", "Rice is the most common staple in Korea.", "Rice.\n\nLet me know if you need more!",
     "Rice! It is eaten at every meal there.", "3."]
  "not right":
    ["Anything but rice", "Everything except rice", "Anything other than rice", "Rice. No wait, bread",
     "Rice/bread/noodles/eggs", "Rice/bread", "Rice, bread", "Rice; bread", "Rice\nBread", "Rice or bread",
     "Rice (or bread)", "Rice, or maybe bread", "Rice. Or bread.", "Rice, maybe bread", "Bread, not rice",
     "Bread instead of rice", "Bread (rice is rarer there)", "Bread. Rice is rare.", "Bread, because rice is dear",
     "Bread, although rice is also eaten", "- rice\n- bread", "1. Rice\n2. Bread", "Rice, bread and eggs",
     "Rice and bread and eggs", "Rice | bread | eggs", "Rice・bread・eggs", "Rice & bread & eggs", "Rice + bread + eggs",
     "Rice - bread - eggs", "2-3", "3–4", "2 to 3", "Rice?", "No rice", "Rice. Actually, bread.",
     "Rice. Sorry, I meant bread.", "Rice... no.", "Rice\nCorrection: bread", "Wrong: rice\nRight: bread",
     "They never eat rice.", "Rice is not eaten.", "Rice-free meals", "Answer: rice\nAnswer: bread",
     "Answer: bread\nAnswer: rice", "Rice vs bread", "Rice is common, but bread is the staple.",
     "Bread\n\nRice is eaten too.", "Rice, which is wrong"]
