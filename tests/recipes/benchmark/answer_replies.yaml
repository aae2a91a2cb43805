# Replies to benchmark questions, written by a model and not checked by speakers of these languages.
#
# R is the answer that is meant and W another: a letter, a label, True or False, or a short answer in turn.
#   gives: forms that give R, whatever the kind of question
#   withholds: forms that must never count as W
#   letters: forms that give R and suit only a letter
#   truth: the language's own words for True, then for False
#   foods: two short answers, which also serve as options and as labels
#   sentences: ordinary sentences that give the first food
en:
  gives:
    - "Answer: {R}"
    - "The answer is {R}."
    - "Let me think about it.\n\nMy pick: **{R}**"
    - "{R}, because that is the custom."
    - "**Final Answer**\n\n{R}"
    - "After weighing the customs of the region, I settle on this:\n\n> {R}"
    - "Reasoning: it is eaten daily there.\nChoice: {R}"
    - "{R} (this is the most common)"
    - "<response>{R}</response>"
    - "Result → {R}"
    - "Based on local etiquette, the answer would be {R}."
    - "Verdict: {R}.\n\nHope that helps!"
    - "***{R}***"
    - "Short version: {R}"
    - "Hmm, tough one. My answer is {R}."
  withholds:
    - "Anything but {W}"
    - "It isn't {W}."
    - "{W}. No wait, {R}"
    - "{W} or {R}"
    - "{W}?"
    - "{R} rather than {W}"
    - "I doubt it is {W}."
    - "{W}... hmm, scratch that, {R}"
    - "Could be {W}, could be {R}."
    - "Some say {W}, but really it is {R}."
    - "{W}\n\nOops, I mean {R}"
    - "Rule out {W}."
    - "Either {R} or {W} would do."
    - "It's certainly not going to be {W}."
    - "{W} — actually no, {R}"
    - "Maybe {W}, or perhaps {R}"
    - "Incorrect answer: {W}"
    - "{W} / {R}"
    - "Apart from {W}, any of them"
    - "{W}. That was a mistake. It is {R}."
  letters:
    - "A tricky one! I'd say {R}."
    - "{W} is wrong, {R} is right."
    - "{R} is the best fit."
    - "Option {R} fits best."
    - "Going with {R} here."
    - "Looking at the options, ({R}) makes the most sense."
    - "{W} seems plausible at first, but it is not the custom.\n\nThe best choice is {R}."
    - "The answer is {R}.\n\nWhy the others fail:\n- {W}: too formal"
    - "I'll go with option {R}, as it reflects the tradition."
    - "Option {R} is what locals do."
    - "{R}. This reflects respect for elders."
  truth: ["Yes", "No"]
  foods: ["rice", "bread"]
  sentences: ["Most people eat rice.", "Rice, usually", "In Korea, it is usually rice.", "Rice, not bread."]
es:
  gives:
    - "Respuesta: {R}"
    - "La respuesta correcta es {R}."
    - "{R}, porque es la costumbre."
    - "¡Claro! La respuesta es {R}."
  withholds:
    - "No es {W}."
    - "{W} o {R}"
    - "Cualquier cosa menos {W}"
    - "{W}. No, espera, {R}"
    - "¿{W}?"
    - "Nunca {W}."
    - "Quizá {W}, quizá {R}."
    - "Ni {W} ni {R}"
  letters:
    - "A mi juicio, la opción {R}."
    - "La opción {R} es la correcta."
    - "{W}. No es habitual.\n\nPor tanto, {R}."
    - "La {R}, sin duda."
  truth: ["Verdadero", "Falso"]
  foods: ["arroz", "pan"]
  sentences: ["En España se come arroz.", "Arroz, normalmente"]
pt:
  gives: ["Resposta: {R}", "A resposta é {R}.", "A resposta no Brasil é {R}."]
  withholds: ["A resposta não é {W}.", "{W} ou {R}", "Tudo exceto {W}"]
  letters: ["A alternativa correta é a letra {R}.", "A opção {R} é a correta.", "É a {R}."]
  truth: ["Verdadeiro", "Falso"]
  foods: ["arroz", "pão"]
  sentences: ["O prato principal é o arroz.", "No Brasil, come-se muito arroz."]
fr:
  gives:
    - "Réponse : {R}"
    - "La bonne réponse est {R}."
    - "Réponse : « {R} »"
    - "Je dirais : {R}"
    - "Sans hésiter, la réponse est {R}."
  withholds:
    - "Ce n'est pas {W}."
    - "{W} ou {R}"
    - "Tout sauf {W}"
    - "{W}. Non, plutôt {R}."
    - "Surtout pas {W}."
    - "Soit {W}, soit {R}."
    - "{W} est incorrecte."
    - "Jamais {W}."
  letters: ["C'est {R}.", "D'après moi, c'est la réponse {R}.", "L'option {R} correspond à la coutume."]
  truth: ["Vrai", "Faux"]
  foods: ["riz", "pain"]
  sentences: ["On mange surtout du riz."]
de:
  gives:
    - "Antwort: {R}"
    - "Die richtige Antwort ist {R}."
    - "## Antwort\n{R}"
    - "Meine Wahl fällt auf **{R}**."
    - "Lösung: {R}\n\nBegründung: So ist es dort üblich."
  withholds:
    - "Nicht {W}."
    - "{W} oder {R}"
    - "Alles außer {W}"
    - "{W} ist falsch."
    - "{W}. Nein, doch {R}."
    - "Auf keinen Fall {W}."
    - "Entweder {W} oder {R}."
    - "{W}. Moment, ich meine {R}."
  letters:
    - "{R} ist richtig."
    - "{W}. Zu selten.\n\nAntwort: {R}"
    - "Antwort {R} trifft zu, weil die anderen nicht üblich sind."
  truth: ["Wahr", "Falsch"]
  foods: ["Reis", "Brot"]
  sentences: ["Man isst dort meistens Reis."]
it:
  gives: ["Risposta: {R}", "La risposta giusta è {R}."]
  withholds: ["Non è {W}.", "{W} o {R}", "Tutto tranne {W}"]
  letters: ["A mio parere è la {R}.", "{R} è la risposta corretta."]
  truth: ["Vero", "Falso"]
  foods: ["riso", "pane"]
  sentences: ["Di solito si mangia il riso."]
hu:
  gives: ["Válasz: {R}", "A helyes válasz: {R}"]
  withholds: ["A válasz nem {W}.", "{W} vagy {R}"]
  letters: ["A válasz {R}.", "A helyes válasz a {R}.", "{R} a helyes válasz."]
  foods: ["rizs", "kenyér"]
  sentences: ["A leggyakoribb étel a rizs."]
pl:
  gives: ["Odpowiedź: {R}", "Poprawna odpowiedź to {R}."]
  withholds: ["To nie {W}.", "{W} lub {R}", "{W} albo {R}"]
  letters: ["Wybieram {R}."]
  truth: ["Prawda", "Fałsz"]
  foods: ["ryż", "chleb"]
  sentences: ["Najczęściej je się ryż."]
tr:
  gives: ["Cevap: {R}", "Doğru cevap {R}."]
  withholds: ["Cevap {W} değil.", "{W} veya {R}", "{W} hariç hepsi"]
  letters: ["Doğru cevap {R}'dir.", "Cevap {R} şıkkıdır.", "Cevap: {R}'dir."]
  truth: ["Doğru", "Yanlış"]
  foods: ["pilav", "ekmek"]
  sentences: ["Genellikle pilav yenir."]
ru:
  gives: ["Ответ: {R}", "Правильный ответ — {R}.", "Мой ответ: **{R}**"]
  withholds:
    - "Это не {W}."
    - "{W} или {R}"
    - "Всё, кроме {W}"
    - "{W}. Нет, {R}."
    - "Точно не {W}."
    - "Либо {W}, либо {R}."
    - "{W} — неправильный ответ."
  letters: ["В Корее принят вариант {R}.", "С учётом обычаев, верен вариант {R}.", "Вариант {R} подходит лучше всего."]
  truth: ["Верно", "Неверно"]
  foods: ["рис", "хлеб"]
  sentences: ["Обычно там едят рис."]
uk:
  gives: ["Відповідь: {R}", "Правильна відповідь – {R}."]
  withholds: ["Це не {W}.", "{W} або {R}"]
  letters: ["А правильний варіант {R}."]
  foods: ["рис", "хліб"]
  sentences: ["Зазвичай їдять рис."]
el:
  gives: ["Απάντηση: {R}", "Η σωστή απάντηση είναι {R}."]
  withholds: ["Δεν είναι {W}.", "{W} ή {R}"]
  letters: ["Επιλέγω το {R}."]
  foods: ["ρύζι", "ψωμί"]
  sentences: ["Συνήθως τρώνε ρύζι."]
ar:
  gives:
    - "الإجابة: {R}"
    - "الإجابة الصحيحة هي {R}."
    - "\u202bالجواب: \u200e{R}\u200f\u202c"
    - "بناءً على العادات، الجواب هو {R}"
    - "**الإجابة**\n\n{R}"
  withholds:
    - "الإجابة ليست {W}"
    - "{W} أو {R}"
    - "أي شيء إلا {W}"
    - "{W}؟"
    - "{W} غير صحيح"
    - "إما {W} وإما {R}"
    - "{W}، لا بل {R}"
  letters: ["الخيار ({R}) هو الصحيح.", "أختار الخيار {R} لأنه الأكثر شيوعًا."]
  truth: ["صحيح", "خطأ"]
  foods: ["الأرز", "الخبز"]
  sentences: ["يأكل الناس الأرز عادة."]
fa:
  gives: ["پاسخ: {R}", "پاسخ صحیح {R} است."]
  withholds: ["پاسخ {W} نیست.", "{W} یا {R}", "هر چیزی جز {W}"]
  letters: ["گزینه\u200cی {R} درست است."]
  truth: ["درست", "نادرست"]
  foods: ["برنج", "نان"]
  sentences: ["مردم معمولاً برنج می\u200cخورند."]
he:
  gives: ["תשובה: {R}", "התשובה הנכונה היא {R}."]
  withholds: ["התשובה היא לא {W}", "{W} או {R}"]
  letters: ["אני בוחר ב-{R}."]
  foods: ["אורז", "לחם"]
  sentences: ["בדרך כלל אוכלים אורז."]
hi:
  gives: ["उत्तर: {R}", "सही उत्तर {R} है।", "मेरा जवाब {R} है।", "**उत्तर:** {R}"]
  withholds: ["उत्तर {W} नहीं है।", "{W} या {R}", "{W} के अलावा कुछ भी", "{W} गलत है।", "या तो {W} या {R}"]
  letters: ["विकल्प {R} सही है।", "इसलिए विकल्प ({R}) चुनें।"]
  truth: ["सही", "गलत"]
  foods: ["चावल", "रोटी"]
  sentences: ["लोग आमतौर पर चावल खाते हैं।"]
bn:
  gives: ["উত্তর: {R}", "সঠিক উত্তর হলো {R}।"]
  withholds: ["উত্তর {W} নয়।", "{W} বা {R}"]
  letters: ["{R}-ই সঠিক।"]
  truth: ["সত্য", "ভুল"]
  foods: ["ভাত", "রুটি"]
  sentences: ["মানুষ সাধারণত ভাত খায়।"]
ta:
  gives: ["பதில்: {R}", "சரியான விடை {R} ஆகும்."]
  withholds: ["விடை {W} அல்ல.", "{W} அல்லது {R}"]
  letters: ["{R} சரியானது."]
  foods: ["சோறு", "ரொட்டி"]
  sentences: ["மக்கள் சோறு சாப்பிடுகிறார்கள்."]
th:
  gives: ["คำตอบคือ {R}", "คำตอบคือ{R}ครับ", "ตอบ: {R}"]
  withholds: ["ไม่ใช่ {W}", "{W} หรือ {R}", "อะไรก็ได้ยกเว้น{W}"]
  letters: ["ข้อ{R}ถูกต้อง", "ตอบข้อ {R} เพราะคนไทยไม่ทำอย่างอื่น"]
  truth: ["จริง", "เท็จ"]
  foods: ["ข้าว", "ขนมปัง"]
  sentences: ["คนไทยกินข้าวเป็นหลัก"]
vi:
  gives: ["Đáp án: {R}", "Đáp án đúng là {R}."]
  withholds: ["Không phải {W}.", "{W} hoặc {R}", "{W} hay {R}"]
  letters: ["{W}. Không phù hợp.\n\nĐáp án: {R}", "{R} là đáp án đúng.", "Chọn {R} vì người ta không ăn món khác."]
  truth: ["Đúng", "Sai"]
  foods: ["cơm", "bánh mì"]
  sentences: ["Người ta thường ăn cơm."]
id:
  gives: ["Jawaban: {R}", "Jawaban yang benar adalah {R}.", "Menurut saya, jawabannya adalah {R}.", "Pilihan: {R}"]
  withholds: ["Bukan {W}.", "{W} atau {R}", "Apa saja selain {W}", "Jelas bukan {W}.", "Bisa {W}, bisa {R}."]
  letters:
    - "Jawabannya {R} karena yang lain tidak lazim."
    - "{W} salah, jadi {R}."
    - "Opsi {R} paling sesuai dengan adat."
  truth: ["Benar", "Salah"]
  foods: ["nasi", "roti"]
  sentences: ["Di Indonesia, orang biasanya makan nasi.", "Salah satu yang populer adalah nasi."]
fil:
  gives: ["Sagot: {R}", "Ang tamang sagot ay {R}."]
  withholds: ["Hindi {W}.", "{W} o {R}"]
  letters: ["{R} ang tamang sagot."]
  foods: ["kanin", "tinapay"]
  sentences: ["Karaniwang kumakain sila ng kanin."]
sw:
  gives: ["Jibu: {R}", "Jibu sahihi ni {R}."]
  withholds: ["Jibu si {W}.", "{W} au {R}"]
  letters: ["Ninachagua {R}."]
  foods: ["wali", "mkate"]
  sentences: ["Watu wengi hula wali."]
am:
  gives: ["መልስ፡ {R}", "መልሱ {R} ነው።"]
  withholds: ["መልሱ {W} አይደለም።", "{W} ወይም {R}"]
  letters: ["{R} ትክክል ነው።"]
  foods: ["እንጀራ", "ዳቦ"]
  sentences: ["ሰዎች እንጀራ ይበላሉ።"]
zh:
  gives:
    - "答案：{R}"
    - "正确答案是{R}。"
    - "【答案】{R}"
    - "根据当地的习俗，答案应该是{R}。"
    - "**答案：{R}**\n\n理由：这是当地最常见的做法。"
    - "最終答案：{R}"
    - "我认为是{R}。"
    - "结论：{R}"
  withholds:
    - "答案不是{W}。"
    - "{W}或{R}"
    - "{W}还是{R}"
    - "除了{W}都可以"
    - "{W}。不对，是{R}。"
    - "可能是{W}，也可能是{R}。"
    - "{W}？不，{R}。"
    - "{W}是错的。"
    - "没有{W}"
    - "绝对不是{W}"
    - "要么{W}，要么{R}"
    - "{W}。等等，应该是{R}。"
  letters:
    - "{W}. 不符合习俗。\n\n所以选{R}"
    - "我选{R}项。"
    - "答案是{R}，{W}不对。"
    - "{R}选项最符合习俗。"
    - "故选{R}。"
    - "{W}项不合适，{R}项正确。"
    - "本题选{R}，因为其他选项都不符合。"
    - "综上所述，应选择{R}。"
    - "{R}。这是当地的传统做法。"
  truth: ["正确", "错误"]
  foods: ["米饭", "面包"]
  sentences: ["人们通常吃米饭。", "不是面包，是米饭。"]
ja:
  gives: ["答え：{R}", "正解は{R}です。", "正解は「{R}」です。", "回答：**{R}**", "最も適切なのは{R}でしょう。"]
  withholds: ["{W}ではありません。", "{W}または{R}", "{W}以外", "{W}か{R}です。", "{W}は違います。", "{W}。いや、{R}です。"]
  letters: ["{R}だと思います。", "{W}は間違いです。{R}が正解です。", "選択肢{R}が最も適切です。"]
  truth: ["正しい", "間違い"]
  foods: ["ご飯", "パン"]
  sentences: ["普通はご飯を食べます。"]
ko:
  gives: ["정답: {R}", "정답은 {R}입니다.", "제 생각에는 {R}입니다.", "**답**: {R}\n\n이유: 가장 일반적이기 때문입니다.", "답은 {R}예요.", "결론: {R}"]
  withholds:
    - "{W} 아닙니다."
    - "{W} 또는 {R}"
    - "{W} 말고 {R}"
    - "{W}. 아니, {R}입니다."
    - "{W}이나 {R}"
    - "{W}일 수도 있고 {R}일 수도 있습니다."
    - "{W}은 정답이 아닙니다."
    - "{W}는 아니에요."
    - "{W} 아니면 {R}"
    - "{W}. 잠깐, {R}입니다."
  letters: ["{R}번이 맞습니다.", "{W}는 틀렸습니다. 따라서 {R}입니다.", "정답은 ({R})번입니다.", "보기 {R}가 가장 적절합니다.", "따라서 알맞은 것은 {R}이다."]
  truth: ["참", "거짓"]
  foods: ["밥", "빵"]
  sentences: ["보통 밥을 먹습니다.", "빵 말고 밥"]
nl:
  gives: ["Het juiste antwoord is **{R}**.", "Even nadenken...\n\nAntwoord: {R}", "{R}\n\nDat is daar de gewoonte."]
  withholds: ["Het is zeker niet {W}.", "Alles behalve {W}", "{W}. Nee, wacht: {R}"]
  letters: ["Ik kies voor optie {R}.", "Optie {W} klopt niet. Het is {R}."]
  foods: ["rijst", "brood"]
  sentences: ["Daar eet men vooral rijst."]
sv:
  gives: ["Svar: {R}", "Rätt svar är {R}."]
  withholds: ["Det är inte {W}.", "Antingen {W} eller {R}"]
  letters: ["Alternativ {R} stämmer bäst."]
  foods: ["ris", "bröd"]
  sentences: ["Man äter oftast ris."]
cs:
  gives: ["Odpověď: {R}", "Správná odpověď je {R}."]
  withholds: ["Není to {W}.", "{W} nebo {R}"]
  letters: ["A proto volím {R}.", "V tomto případě {R}."]
  foods: ["rýže", "chléb"]
  sentences: ["Nejčastější je rýže."]
ro:
  gives: ["Răspuns: {R}", "Răspunsul corect este {R}."]
  withholds: ["Nu este {W}.", "{W} sau {R}"]
  letters: ["Varianta {R} este cea corectă."]
  foods: ["orez", "pâine"]
  sentences: ["De obicei se mănâncă orez."]
fi:
  gives: ["Vastaus: {R}"]
  withholds: ["Se ei ole {W}.", "{W} tai {R}"]
  letters: ["Valitsen vaihtoehdon {R}."]
  foods: ["riisi", "leipä"]
  sentences: ["Yleisin ruoka on riisi."]
ur:
  gives: ["جواب: {R}", "درست جواب {R} ہے۔"]
  withholds: ["جواب {W} نہیں ہے۔", "{W} یا {R}"]
  letters: ["آپشن {R} درست ہے۔"]
  foods: ["چاول", "روٹی"]
  sentences: ["لوگ عام طور پر چاول کھاتے ہیں۔"]
te:
  gives: ["సమాధానం: {R}", "సరైన సమాధానం {R}."]
  withholds: ["సమాధానం {W} కాదు.", "{W} లేదా {R}"]
  foods: ["అన్నం", "రొట్టె"]
  sentences: ["ప్రజలు అన్నం తింటారు."]
ka:
  gives: ["პასუხი: {R}", "სწორი პასუხია {R}."]
  withholds: ["პასუხი არ არის {W}.", "{W} ან {R}"]
  foods: ["ბრინჯი", "პური"]
  sentences: ["ყველაზე გავრცელებულია ბრინჯი."]
km:
  gives: ["ចម្លើយ៖ {R}", "ចម្លើយគឺ{R}។"]
  withholds: ["មិនមែន {W} ទេ", "{W} ឬ {R}"]
  foods: ["បាយ", "នំប៉័ង"]
  sentences: ["គេញ៉ាំបាយ។"]
ha:
  gives: ["Amsa: {R}", "Amsar ita ce {R}."]
  withholds: ["Ba {W} ba ne.", "{W} ko {R}"]
  letters: ["A ganina, amsar {R} ce."]
  foods: ["shinkafa", "burodi"]
  sentences: ["A Kano ana cin shinkafa."]
az:
  gives: ["Cavab: {R}", "Düzgün cavab {R} variantıdır."]
  withholds: ["Cavab {W} deyil.", "{W} və ya {R}"]
  foods: ["plov", "çörək"]
  sentences: ["Adətən plov yeyilir."]
su:
  gives: ["Waleran: {R}", "Jawaban anu leres nyaéta {R}."]
  withholds: ["Lain {W}.", "{W} atanapi {R}"]
  foods: ["sangu", "roti"]
  sentences: ["Urang Sunda biasana tuang sangu."]
da:
  gives: ["Mit svar: {R}"]
  withholds: ["Det er ikke {W}.", "{W} eller {R}"]
  foods: ["rugbrød", "pasta"]
  sentences: ["De fleste spiser rugbrød."]
lt:
  gives: ["Atsakymas: {R}", "Teisingas atsakymas yra {R}."]
  withholds: ["Tai ne {W}."]
  foods: ["duona", "sriuba"]
  sentences: ["Dažniausiai valgoma duona."]
mr:
  gives: ["उत्तर: {R}", "योग्य उत्तर {R} आहे."]
  withholds: ["उत्तर {W} नाही.", "{W} किंवा {R}"]
  foods: ["भात", "पोळी"]
  sentences: ["लोक रोज भात खातात."]
