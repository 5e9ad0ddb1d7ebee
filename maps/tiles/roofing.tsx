<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="roofing" tilewidth="64" tileheight="64" tilecount="960" columns="32">
 <image source="roofing.png" width="2048" height="1920" />
 <tile id="0" type="roof">
  <properties>
   <property name="stamp" value="old tile gable 5" />
   <property name="stamp columns" type="int" value="6" />
   <property name="stamp rows" type="int" value="5" />
  </properties>
 </tile>
 <tile id="1" type="roof" />
 <tile id="2" type="roof" />
 <tile id="3" type="roof" />
 <tile id="4" type="roof" />
 <tile id="5" type="roof" />
 <tile id="6" type="roof">
  <properties>
   <property name="stamp" value="old tile gable 4" />
   <property name="stamp columns" type="int" value="6" />
   <property name="stamp rows" type="int" value="4" />
  </properties>
 </tile>
 <tile id="7" type="roof" />
 <tile id="8" type="roof" />
 <tile id="9" type="roof" />
 <tile id="10" type="roof" />
 <tile id="11" type="roof" />
 <tile id="12" type="roof">
  <properties>
   <property name="stamp" value="old tile hip 5" />
   <property name="stamp columns" type="int" value="6" />
   <property name="stamp rows" type="int" value="5" />
  </properties>
 </tile>
 <tile id="13" type="roof" />
 <tile id="14" type="roof" />
 <tile id="15" type="roof" />
 <tile id="16" type="roof" />
 <tile id="17" type="roof" />
 <tile id="18" type="roof">
  <properties>
   <property name="stamp" value="old tile hip 4" />
   <property name="stamp columns" type="int" value="6" />
   <property name="stamp rows" type="int" value="4" />
  </properties>
 </tile>
 <tile id="19" type="roof" />
 <tile id="20" type="roof" />
 <tile id="21" type="roof" />
 <tile id="22" type="roof" />
 <tile id="23" type="roof" />
 <tile id="24" type="roof">
  <properties>
   <property name="stamp" value="old tile gable 5 upright" />
   <property name="stamp columns" type="int" value="5" />
   <property name="stamp rows" type="int" value="6" />
  </properties>
 </tile>
 <tile id="25" type="roof" />
 <tile id="26" type="roof" />
 <tile id="27" type="roof" />
 <tile id="28" type="roof" />
 <tile id="29" type="roof">
  <properties>
   <property name="stamp" value="tile gable 2 upright" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="6" />
  </properties>
 </tile>
 <tile id="30" type="roof" />
 <tile id="32" type="roof" />
 <tile id="33" type="roof" />
 <tile id="34" type="roof" />
 <tile id="35" type="roof" />
 <tile id="36" type="roof" />
 <tile id="37" type="roof" />
 <tile id="38" type="roof" />
 <tile id="39" type="roof" />
 <tile id="40" type="roof" />
 <tile id="41" type="roof" />
 <tile id="42" type="roof" />
 <tile id="43" type="roof" />
 <tile id="44" type="roof" />
 <tile id="45" type="roof" />
 <tile id="46" type="roof" />
 <tile id="47" type="roof" />
 <tile id="48" type="roof" />
 <tile id="49" type="roof" />
 <tile id="50" type="roof" />
 <tile id="51" type="roof" />
 <tile id="52" type="roof" />
 <tile id="53" type="roof" />
 <tile id="54" type="roof" />
 <tile id="55" type="roof" />
 <tile id="56" type="roof" />
 <tile id="57" type="roof" />
 <tile id="58" type="roof" />
 <tile id="59" type="roof" />
 <tile id="60" type="roof" />
 <tile id="61" type="roof" />
 <tile id="62" type="roof" />
 <tile id="64" type="roof" />
 <tile id="65" type="roof" />
 <tile id="66" type="roof" />
 <tile id="67" type="roof" />
 <tile id="68" type="roof" />
 <tile id="69" type="roof" />
 <tile id="70" type="roof" />
 <tile id="71" type="roof" />
 <tile id="72" type="roof" />
 <tile id="73" type="roof" />
 <tile id="74" type="roof" />
 <tile id="75" type="roof" />
 <tile id="76" type="roof" />
 <tile id="77" type="roof" />
 <tile id="78" type="roof" />
 <tile id="79" type="roof" />
 <tile id="80" type="roof" />
 <tile id="81" type="roof" />
 <tile id="82" type="roof" />
 <tile id="83" type="roof" />
 <tile id="84" type="roof" />
 <tile id="85" type="roof" />
 <tile id="86" type="roof" />
 <tile id="87" type="roof" />
 <tile id="88" type="roof" />
 <tile id="89" type="roof" />
 <tile id="90" type="roof" />
 <tile id="91" type="roof" />
 <tile id="92" type="roof" />
 <tile id="93" type="roof" />
 <tile id="94" type="roof" />
 <tile id="96" type="roof" />
 <tile id="97" type="roof" />
 <tile id="98" type="roof" />
 <tile id="99" type="roof" />
 <tile id="100" type="roof" />
 <tile id="101" type="roof" />
 <tile id="102" type="roof" />
 <tile id="103" type="roof" />
 <tile id="104" type="roof" />
 <tile id="105" type="roof" />
 <tile id="106" type="roof" />
 <tile id="107" type="roof" />
 <tile id="108" type="roof" />
 <tile id="109" type="roof" />
 <tile id="110" type="roof" />
 <tile id="111" type="roof" />
 <tile id="112" type="roof" />
 <tile id="113" type="roof" />
 <tile id="114" type="roof" />
 <tile id="115" type="roof" />
 <tile id="116" type="roof" />
 <tile id="117" type="roof" />
 <tile id="118" type="roof" />
 <tile id="119" type="roof" />
 <tile id="120" type="roof" />
 <tile id="121" type="roof" />
 <tile id="122" type="roof" />
 <tile id="123" type="roof" />
 <tile id="124" type="roof" />
 <tile id="125" type="roof" />
 <tile id="126" type="roof" />
 <tile id="128" type="roof" />
 <tile id="129" type="roof" />
 <tile id="130" type="roof" />
 <tile id="131" type="roof" />
 <tile id="132" type="roof" />
 <tile id="133" type="roof" />
 <tile id="134" type="roof">
  <properties>
   <property name="stamp" value="old tile gable 4 upright" />
   <property name="stamp columns" type="int" value="4" />
   <property name="stamp rows" type="int" value="6" />
  </properties>
 </tile>
 <tile id="135" type="roof" />
 <tile id="136" type="roof" />
 <tile id="137" type="roof" />
 <tile id="140" type="roof" />
 <tile id="141" type="roof" />
 <tile id="142" type="roof" />
 <tile id="143" type="roof" />
 <tile id="144" type="roof" />
 <tile id="145" type="roof" />
 <tile id="146" type="roof">
  <properties>
   <property name="stamp" value="old tile hip 5 upright" />
   <property name="stamp columns" type="int" value="5" />
   <property name="stamp rows" type="int" value="6" />
  </properties>
 </tile>
 <tile id="147" type="roof" />
 <tile id="148" type="roof" />
 <tile id="149" type="roof" />
 <tile id="150" type="roof" />
 <tile id="152" type="roof" />
 <tile id="153" type="roof" />
 <tile id="154" type="roof" />
 <tile id="155" type="roof" />
 <tile id="156" type="roof" />
 <tile id="157" type="roof" />
 <tile id="158" type="roof" />
 <tile id="160" type="roof">
  <properties>
   <property name="stamp" value="old tile hip 4 upright" />
   <property name="stamp columns" type="int" value="4" />
   <property name="stamp rows" type="int" value="6" />
  </properties>
 </tile>
 <tile id="161" type="roof" />
 <tile id="162" type="roof" />
 <tile id="163" type="roof" />
 <tile id="166" type="roof" />
 <tile id="167" type="roof" />
 <tile id="168" type="roof" />
 <tile id="169" type="roof" />
 <tile id="170" type="roof">
  <properties>
   <property name="stamp" value="shake gable 5" />
   <property name="stamp columns" type="int" value="6" />
   <property name="stamp rows" type="int" value="5" />
  </properties>
 </tile>
 <tile id="171" type="roof" />
 <tile id="172" type="roof" />
 <tile id="173" type="roof" />
 <tile id="174" type="roof" />
 <tile id="175" type="roof" />
 <tile id="178" type="roof" />
 <tile id="179" type="roof" />
 <tile id="180" type="roof" />
 <tile id="181" type="roof" />
 <tile id="182" type="roof" />
 <tile id="184" type="roof" />
 <tile id="185" type="roof" />
 <tile id="186" type="roof" />
 <tile id="187" type="roof" />
 <tile id="188" type="roof" />
 <tile id="189" type="roof" />
 <tile id="190" type="roof" />
 <tile id="192" type="roof" />
 <tile id="193" type="roof" />
 <tile id="194" type="roof" />
 <tile id="195" type="roof" />
 <tile id="198" type="roof" />
 <tile id="199" type="roof" />
 <tile id="200" type="roof" />
 <tile id="201" type="roof" />
 <tile id="202" type="roof" />
 <tile id="203" type="roof" />
 <tile id="204" type="roof" />
 <tile id="205" type="roof" />
 <tile id="206" type="roof" />
 <tile id="207" type="roof" />
 <tile id="210" type="roof" />
 <tile id="211" type="roof" />
 <tile id="212" type="roof" />
 <tile id="213" type="roof" />
 <tile id="214" type="roof" />
 <tile id="215" type="roof">
  <properties>
   <property name="stamp" value="shake gable 4" />
   <property name="stamp columns" type="int" value="6" />
   <property name="stamp rows" type="int" value="4" />
  </properties>
 </tile>
 <tile id="216" type="roof" />
 <tile id="217" type="roof" />
 <tile id="218" type="roof" />
 <tile id="219" type="roof" />
 <tile id="220" type="roof" />
 <tile id="222" type="roof">
  <properties>
   <property name="stamp" value="slate gable 2 upright" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="6" />
  </properties>
 </tile>
 <tile id="223" type="roof" />
 <tile id="224" type="roof" />
 <tile id="225" type="roof" />
 <tile id="226" type="roof" />
 <tile id="227" type="roof" />
 <tile id="230" type="roof" />
 <tile id="231" type="roof" />
 <tile id="232" type="roof" />
 <tile id="233" type="roof" />
 <tile id="234" type="roof" />
 <tile id="235" type="roof" />
 <tile id="236" type="roof" />
 <tile id="237" type="roof" />
 <tile id="238" type="roof" />
 <tile id="239" type="roof" />
 <tile id="242" type="roof" />
 <tile id="243" type="roof" />
 <tile id="244" type="roof" />
 <tile id="245" type="roof" />
 <tile id="246" type="roof" />
 <tile id="247" type="roof" />
 <tile id="248" type="roof" />
 <tile id="249" type="roof" />
 <tile id="250" type="roof" />
 <tile id="251" type="roof" />
 <tile id="252" type="roof" />
 <tile id="254" type="roof" />
 <tile id="255" type="roof" />
 <tile id="256" type="roof" />
 <tile id="257" type="roof" />
 <tile id="258" type="roof" />
 <tile id="259" type="roof" />
 <tile id="262" type="roof" />
 <tile id="263" type="roof" />
 <tile id="264" type="roof" />
 <tile id="265" type="roof" />
 <tile id="266" type="roof" />
 <tile id="267" type="roof" />
 <tile id="268" type="roof" />
 <tile id="269" type="roof" />
 <tile id="270" type="roof" />
 <tile id="271" type="roof" />
 <tile id="274" type="roof" />
 <tile id="275" type="roof" />
 <tile id="276" type="roof" />
 <tile id="277" type="roof" />
 <tile id="278" type="roof" />
 <tile id="279" type="roof" />
 <tile id="280" type="roof" />
 <tile id="281" type="roof" />
 <tile id="282" type="roof" />
 <tile id="283" type="roof" />
 <tile id="284" type="roof" />
 <tile id="286" type="roof" />
 <tile id="287" type="roof" />
 <tile id="288" type="roof" />
 <tile id="289" type="roof" />
 <tile id="290" type="roof" />
 <tile id="291" type="roof" />
 <tile id="294" type="roof" />
 <tile id="295" type="roof" />
 <tile id="296" type="roof" />
 <tile id="297" type="roof" />
 <tile id="298" type="roof" />
 <tile id="299" type="roof" />
 <tile id="300" type="roof" />
 <tile id="301" type="roof" />
 <tile id="302" type="roof" />
 <tile id="303" type="roof" />
 <tile id="306" type="roof" />
 <tile id="307" type="roof" />
 <tile id="308" type="roof" />
 <tile id="309" type="roof" />
 <tile id="310" type="roof" />
 <tile id="311" type="roof" />
 <tile id="312" type="roof" />
 <tile id="313" type="roof" />
 <tile id="314" type="roof" />
 <tile id="315" type="roof" />
 <tile id="316" type="roof" />
 <tile id="318" type="roof" />
 <tile id="319" type="roof" />
 <tile id="320" type="roof" />
 <tile id="321" type="roof" />
 <tile id="322" type="roof" />
 <tile id="323" type="roof" />
 <tile id="324" type="roof">
  <properties>
   <property name="stamp" value="shake hip 5" />
   <property name="stamp columns" type="int" value="6" />
   <property name="stamp rows" type="int" value="5" />
  </properties>
 </tile>
 <tile id="325" type="roof" />
 <tile id="326" type="roof" />
 <tile id="327" type="roof" />
 <tile id="328" type="roof" />
 <tile id="329" type="roof" />
 <tile id="330" type="roof">
  <properties>
   <property name="stamp" value="shake hip 4" />
   <property name="stamp columns" type="int" value="6" />
   <property name="stamp rows" type="int" value="4" />
  </properties>
 </tile>
 <tile id="331" type="roof" />
 <tile id="332" type="roof" />
 <tile id="333" type="roof" />
 <tile id="334" type="roof" />
 <tile id="335" type="roof" />
 <tile id="336" type="roof">
  <properties>
   <property name="stamp" value="shake gable 5 upright" />
   <property name="stamp columns" type="int" value="5" />
   <property name="stamp rows" type="int" value="6" />
  </properties>
 </tile>
 <tile id="337" type="roof" />
 <tile id="338" type="roof" />
 <tile id="339" type="roof" />
 <tile id="340" type="roof" />
 <tile id="341" type="roof">
  <properties>
   <property name="stamp" value="shake gable 4 upright" />
   <property name="stamp columns" type="int" value="4" />
   <property name="stamp rows" type="int" value="6" />
  </properties>
 </tile>
 <tile id="342" type="roof" />
 <tile id="343" type="roof" />
 <tile id="344" type="roof" />
 <tile id="345" type="roof">
  <properties>
   <property name="stamp" value="shake hip 5 upright" />
   <property name="stamp columns" type="int" value="5" />
   <property name="stamp rows" type="int" value="6" />
  </properties>
 </tile>
 <tile id="346" type="roof" />
 <tile id="347" type="roof" />
 <tile id="348" type="roof" />
 <tile id="349" type="roof" />
 <tile id="350" type="roof" />
 <tile id="351" type="roof" />
 <tile id="352" type="roof">
  <properties>
   <property name="stamp" value="shake hip 4 upright" />
   <property name="stamp columns" type="int" value="4" />
   <property name="stamp rows" type="int" value="6" />
  </properties>
 </tile>
 <tile id="353" type="roof" />
 <tile id="354" type="roof" />
 <tile id="355" type="roof" />
 <tile id="356" type="roof" />
 <tile id="357" type="roof" />
 <tile id="358" type="roof" />
 <tile id="359" type="roof" />
 <tile id="360" type="roof" />
 <tile id="361" type="roof" />
 <tile id="362" type="roof" />
 <tile id="363" type="roof" />
 <tile id="364" type="roof" />
 <tile id="365" type="roof" />
 <tile id="366" type="roof" />
 <tile id="367" type="roof" />
 <tile id="368" type="roof" />
 <tile id="369" type="roof" />
 <tile id="370" type="roof" />
 <tile id="371" type="roof" />
 <tile id="372" type="roof" />
 <tile id="373" type="roof" />
 <tile id="374" type="roof" />
 <tile id="375" type="roof" />
 <tile id="376" type="roof" />
 <tile id="377" type="roof" />
 <tile id="378" type="roof" />
 <tile id="379" type="roof" />
 <tile id="380" type="roof" />
 <tile id="381" type="roof" />
 <tile id="382" type="roof" />
 <tile id="383" type="roof" />
 <tile id="384" type="roof" />
 <tile id="385" type="roof" />
 <tile id="386" type="roof" />
 <tile id="387" type="roof" />
 <tile id="388" type="roof" />
 <tile id="389" type="roof" />
 <tile id="390" type="roof" />
 <tile id="391" type="roof" />
 <tile id="392" type="roof" />
 <tile id="393" type="roof" />
 <tile id="394" type="roof" />
 <tile id="395" type="roof" />
 <tile id="396" type="roof" />
 <tile id="397" type="roof" />
 <tile id="398" type="roof" />
 <tile id="399" type="roof" />
 <tile id="400" type="roof" />
 <tile id="401" type="roof" />
 <tile id="402" type="roof" />
 <tile id="403" type="roof" />
 <tile id="404" type="roof" />
 <tile id="405" type="roof" />
 <tile id="406" type="roof" />
 <tile id="407" type="roof" />
 <tile id="408" type="roof" />
 <tile id="409" type="roof" />
 <tile id="410" type="roof" />
 <tile id="411" type="roof" />
 <tile id="412" type="roof" />
 <tile id="413" type="roof" />
 <tile id="416" type="roof" />
 <tile id="417" type="roof" />
 <tile id="418" type="roof" />
 <tile id="419" type="roof" />
 <tile id="420" type="roof" />
 <tile id="421" type="roof" />
 <tile id="422" type="roof" />
 <tile id="423" type="roof" />
 <tile id="424" type="roof" />
 <tile id="425" type="roof" />
 <tile id="426" type="roof" />
 <tile id="427" type="roof" />
 <tile id="428" type="roof" />
 <tile id="429" type="roof" />
 <tile id="430" type="roof" />
 <tile id="431" type="roof" />
 <tile id="432" type="roof" />
 <tile id="433" type="roof" />
 <tile id="434" type="roof" />
 <tile id="435" type="roof" />
 <tile id="436" type="roof" />
 <tile id="437" type="roof" />
 <tile id="438" type="roof" />
 <tile id="439" type="roof" />
 <tile id="440" type="roof" />
 <tile id="441" type="roof" />
 <tile id="442" type="roof" />
 <tile id="443" type="roof" />
 <tile id="444" type="roof" />
 <tile id="445" type="roof" />
 <tile id="448" type="roof" />
 <tile id="449" type="roof" />
 <tile id="450" type="roof" />
 <tile id="451" type="roof" />
 <tile id="452" type="roof" />
 <tile id="453" type="roof" />
 <tile id="454" type="roof" />
 <tile id="455" type="roof" />
 <tile id="456" type="roof" />
 <tile id="457" type="roof" />
 <tile id="458" type="roof">
  <properties>
   <property name="stamp" value="copper gable 5" />
   <property name="stamp columns" type="int" value="6" />
   <property name="stamp rows" type="int" value="5" />
  </properties>
 </tile>
 <tile id="459" type="roof" />
 <tile id="460" type="roof" />
 <tile id="461" type="roof" />
 <tile id="462" type="roof" />
 <tile id="463" type="roof" />
 <tile id="464" type="roof" />
 <tile id="465" type="roof" />
 <tile id="466" type="roof" />
 <tile id="467" type="roof" />
 <tile id="468" type="roof" />
 <tile id="469" type="roof" />
 <tile id="470" type="roof" />
 <tile id="471" type="roof" />
 <tile id="472" type="roof" />
 <tile id="473" type="roof" />
 <tile id="474" type="roof" />
 <tile id="475" type="roof" />
 <tile id="476" type="roof" />
 <tile id="477" type="roof" />
 <tile id="480" type="roof" />
 <tile id="481" type="roof" />
 <tile id="482" type="roof" />
 <tile id="483" type="roof" />
 <tile id="484" type="roof">
  <properties>
   <property name="stamp" value="copper gable 4" />
   <property name="stamp columns" type="int" value="6" />
   <property name="stamp rows" type="int" value="4" />
  </properties>
 </tile>
 <tile id="485" type="roof" />
 <tile id="486" type="roof" />
 <tile id="487" type="roof" />
 <tile id="488" type="roof" />
 <tile id="489" type="roof" />
 <tile id="490" type="roof" />
 <tile id="491" type="roof" />
 <tile id="492" type="roof" />
 <tile id="493" type="roof" />
 <tile id="494" type="roof" />
 <tile id="495" type="roof" />
 <tile id="496" type="roof" />
 <tile id="497" type="roof" />
 <tile id="498" type="roof" />
 <tile id="499" type="roof" />
 <tile id="500" type="roof" />
 <tile id="501" type="roof" />
 <tile id="502" type="roof" />
 <tile id="503" type="roof" />
 <tile id="504" type="roof" />
 <tile id="505" type="roof" />
 <tile id="506" type="roof" />
 <tile id="507" type="roof" />
 <tile id="508" type="roof" />
 <tile id="509" type="roof" />
 <tile id="512" type="roof" />
 <tile id="513" type="roof" />
 <tile id="514" type="roof" />
 <tile id="515" type="roof" />
 <tile id="516" type="roof" />
 <tile id="517" type="roof" />
 <tile id="518" type="roof" />
 <tile id="519" type="roof" />
 <tile id="520" type="roof" />
 <tile id="521" type="roof" />
 <tile id="522" type="roof" />
 <tile id="523" type="roof" />
 <tile id="524" type="roof" />
 <tile id="525" type="roof" />
 <tile id="526" type="roof" />
 <tile id="527" type="roof" />
 <tile id="528" type="roof">
  <properties>
   <property name="stamp" value="copper hip 5" />
   <property name="stamp columns" type="int" value="6" />
   <property name="stamp rows" type="int" value="5" />
  </properties>
 </tile>
 <tile id="529" type="roof" />
 <tile id="530" type="roof" />
 <tile id="531" type="roof" />
 <tile id="532" type="roof" />
 <tile id="533" type="roof" />
 <tile id="534" type="roof">
  <properties>
   <property name="stamp" value="copper hip 4" />
   <property name="stamp columns" type="int" value="6" />
   <property name="stamp rows" type="int" value="4" />
  </properties>
 </tile>
 <tile id="535" type="roof" />
 <tile id="536" type="roof" />
 <tile id="537" type="roof" />
 <tile id="538" type="roof" />
 <tile id="539" type="roof" />
 <tile id="540" type="roof">
  <properties>
   <property name="stamp" value="copper gable 4 upright" />
   <property name="stamp columns" type="int" value="4" />
   <property name="stamp rows" type="int" value="6" />
  </properties>
 </tile>
 <tile id="541" type="roof" />
 <tile id="542" type="roof" />
 <tile id="543" type="roof" />
 <tile id="548" type="roof" />
 <tile id="549" type="roof" />
 <tile id="550" type="roof" />
 <tile id="551" type="roof" />
 <tile id="552" type="roof" />
 <tile id="553" type="roof" />
 <tile id="554" type="roof" />
 <tile id="555" type="roof" />
 <tile id="556" type="roof" />
 <tile id="557" type="roof" />
 <tile id="558" type="roof" />
 <tile id="559" type="roof" />
 <tile id="560" type="roof" />
 <tile id="561" type="roof" />
 <tile id="562" type="roof" />
 <tile id="563" type="roof" />
 <tile id="564" type="roof" />
 <tile id="565" type="roof" />
 <tile id="566" type="roof" />
 <tile id="567" type="roof" />
 <tile id="568" type="roof" />
 <tile id="569" type="roof" />
 <tile id="570" type="roof" />
 <tile id="571" type="roof" />
 <tile id="572" type="roof" />
 <tile id="573" type="roof" />
 <tile id="574" type="roof" />
 <tile id="575" type="roof" />
 <tile id="580" type="roof" />
 <tile id="581" type="roof" />
 <tile id="582" type="roof" />
 <tile id="583" type="roof" />
 <tile id="584" type="roof" />
 <tile id="585" type="roof" />
 <tile id="586" type="roof" />
 <tile id="587" type="roof" />
 <tile id="588" type="roof" />
 <tile id="589" type="roof" />
 <tile id="590" type="roof" />
 <tile id="591" type="roof" />
 <tile id="592" type="roof" />
 <tile id="593" type="roof" />
 <tile id="594" type="roof" />
 <tile id="595" type="roof" />
 <tile id="596" type="roof" />
 <tile id="597" type="roof" />
 <tile id="598" type="roof" />
 <tile id="599" type="roof" />
 <tile id="600" type="roof" />
 <tile id="601" type="roof" />
 <tile id="602" type="roof" />
 <tile id="603" type="roof" />
 <tile id="604" type="roof" />
 <tile id="605" type="roof" />
 <tile id="606" type="roof" />
 <tile id="607" type="roof" />
 <tile id="608" type="roof">
  <properties>
   <property name="stamp" value="copper gable 5 upright" />
   <property name="stamp columns" type="int" value="5" />
   <property name="stamp rows" type="int" value="6" />
  </properties>
 </tile>
 <tile id="609" type="roof" />
 <tile id="610" type="roof" />
 <tile id="611" type="roof" />
 <tile id="612" type="roof" />
 <tile id="613" type="roof">
  <properties>
   <property name="stamp" value="copper hip 5 upright" />
   <property name="stamp columns" type="int" value="5" />
   <property name="stamp rows" type="int" value="6" />
  </properties>
 </tile>
 <tile id="614" type="roof" />
 <tile id="615" type="roof" />
 <tile id="616" type="roof" />
 <tile id="617" type="roof" />
 <tile id="618" type="roof">
  <properties>
   <property name="stamp" value="copper hip 4 upright" />
   <property name="stamp columns" type="int" value="4" />
   <property name="stamp rows" type="int" value="6" />
  </properties>
 </tile>
 <tile id="619" type="roof" />
 <tile id="620" type="roof" />
 <tile id="621" type="roof" />
 <tile id="622" type="roof">
  <properties>
   <property name="stamp" value="shingle gable 2 upright" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="6" />
  </properties>
 </tile>
 <tile id="623" type="roof" />
 <tile id="624" type="roof" />
 <tile id="625" type="roof" />
 <tile id="626" type="roof" />
 <tile id="627" type="roof" />
 <tile id="628" type="roof" />
 <tile id="629" type="roof" />
 <tile id="630" type="roof" />
 <tile id="631" type="roof" />
 <tile id="632" type="roof" />
 <tile id="633" type="roof" />
 <tile id="634" type="roof" />
 <tile id="635" type="roof" />
 <tile id="636" type="roof" />
 <tile id="637" type="roof" />
 <tile id="638" type="roof" />
 <tile id="639" type="roof" />
 <tile id="640" type="roof" />
 <tile id="641" type="roof" />
 <tile id="642" type="roof" />
 <tile id="643" type="roof" />
 <tile id="644" type="roof" />
 <tile id="645" type="roof" />
 <tile id="646" type="roof" />
 <tile id="647" type="roof" />
 <tile id="648" type="roof" />
 <tile id="649" type="roof" />
 <tile id="650" type="roof" />
 <tile id="651" type="roof" />
 <tile id="652" type="roof" />
 <tile id="653" type="roof" />
 <tile id="654" type="roof" />
 <tile id="655" type="roof" />
 <tile id="656" type="roof" />
 <tile id="657" type="roof" />
 <tile id="658" type="roof" />
 <tile id="659" type="roof" />
 <tile id="660" type="roof" />
 <tile id="661" type="roof" />
 <tile id="662" type="roof">
  <properties>
   <property name="stamp" value="thatch gable 2 upright" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="6" />
  </properties>
 </tile>
 <tile id="663" type="roof" />
 <tile id="664" type="roof">
  <properties>
   <property name="stamp" value="old tile gable 2 upright" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="6" />
  </properties>
 </tile>
 <tile id="665" type="roof" />
 <tile id="666" type="roof">
  <properties>
   <property name="stamp" value="shake gable 2 upright" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="6" />
  </properties>
 </tile>
 <tile id="667" type="roof" />
 <tile id="668" type="roof" />
 <tile id="669" type="roof" />
 <tile id="670" type="roof" />
 <tile id="671" type="roof" />
 <tile id="672" type="roof" />
 <tile id="673" type="roof" />
 <tile id="674" type="roof" />
 <tile id="675" type="roof" />
 <tile id="676" type="roof" />
 <tile id="677" type="roof" />
 <tile id="678" type="roof" />
 <tile id="679" type="roof" />
 <tile id="680" type="roof" />
 <tile id="681" type="roof" />
 <tile id="682" type="roof" />
 <tile id="683" type="roof" />
 <tile id="684" type="roof" />
 <tile id="685" type="roof" />
 <tile id="686" type="roof" />
 <tile id="687" type="roof" />
 <tile id="688" type="roof">
  <properties>
   <property name="stamp" value="copper gable 2 upright" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="6" />
  </properties>
 </tile>
 <tile id="689" type="roof" />
 <tile id="694" type="roof" />
 <tile id="695" type="roof" />
 <tile id="696" type="roof" />
 <tile id="697" type="roof" />
 <tile id="698" type="roof" />
 <tile id="699" type="roof" />
 <tile id="700" type="roof" />
 <tile id="701" type="roof" />
 <tile id="702" type="roof" />
 <tile id="703" type="roof" />
 <tile id="704" type="roof" />
 <tile id="705" type="roof" />
 <tile id="706" type="roof" />
 <tile id="707" type="roof" />
 <tile id="708" type="roof" />
 <tile id="709" type="roof" />
 <tile id="710" type="roof" />
 <tile id="711" type="roof" />
 <tile id="712" type="roof" />
 <tile id="713" type="roof" />
 <tile id="714" type="roof" />
 <tile id="715" type="roof" />
 <tile id="716" type="roof" />
 <tile id="717" type="roof" />
 <tile id="718" type="roof" />
 <tile id="719" type="roof" />
 <tile id="720" type="roof" />
 <tile id="721" type="roof" />
 <tile id="726" type="roof" />
 <tile id="727" type="roof" />
 <tile id="728" type="roof" />
 <tile id="729" type="roof" />
 <tile id="730" type="roof" />
 <tile id="731" type="roof" />
 <tile id="736" type="roof" />
 <tile id="737" type="roof" />
 <tile id="738" type="roof" />
 <tile id="739" type="roof" />
 <tile id="740" type="roof" />
 <tile id="741" type="roof" />
 <tile id="742" type="roof" />
 <tile id="743" type="roof" />
 <tile id="744" type="roof" />
 <tile id="745" type="roof" />
 <tile id="746" type="roof" />
 <tile id="747" type="roof" />
 <tile id="748" type="roof" />
 <tile id="749" type="roof" />
 <tile id="750" type="roof" />
 <tile id="751" type="roof" />
 <tile id="752" type="roof" />
 <tile id="753" type="roof" />
 <tile id="758" type="roof" />
 <tile id="759" type="roof" />
 <tile id="760" type="roof" />
 <tile id="761" type="roof" />
 <tile id="762" type="roof" />
 <tile id="763" type="roof" />
 <tile id="768" type="roof" />
 <tile id="769" type="roof" />
 <tile id="770" type="roof" />
 <tile id="771" type="roof" />
 <tile id="772" type="roof" />
 <tile id="773" type="roof" />
 <tile id="774" type="roof" />
 <tile id="775" type="roof" />
 <tile id="776" type="roof" />
 <tile id="777" type="roof" />
 <tile id="778" type="roof" />
 <tile id="779" type="roof" />
 <tile id="780" type="roof" />
 <tile id="781" type="roof" />
 <tile id="782" type="roof" />
 <tile id="783" type="roof" />
 <tile id="784" type="roof" />
 <tile id="785" type="roof" />
 <tile id="790" type="roof" />
 <tile id="791" type="roof" />
 <tile id="792" type="roof" />
 <tile id="793" type="roof" />
 <tile id="794" type="roof" />
 <tile id="795" type="roof" />
 <tile id="800" type="roof">
  <properties>
   <property name="stamp" value="tile gable 2" />
   <property name="stamp columns" type="int" value="6" />
   <property name="stamp rows" type="int" value="2" />
  </properties>
 </tile>
 <tile id="801" type="roof" />
 <tile id="802" type="roof" />
 <tile id="803" type="roof" />
 <tile id="804" type="roof" />
 <tile id="805" type="roof" />
 <tile id="806" type="roof">
  <properties>
   <property name="stamp" value="slate gable 2" />
   <property name="stamp columns" type="int" value="6" />
   <property name="stamp rows" type="int" value="2" />
  </properties>
 </tile>
 <tile id="807" type="roof" />
 <tile id="808" type="roof" />
 <tile id="809" type="roof" />
 <tile id="810" type="roof" />
 <tile id="811" type="roof" />
 <tile id="816" type="roof" />
 <tile id="817" type="roof" />
 <tile id="822" type="roof" />
 <tile id="823" type="roof" />
 <tile id="824" type="roof" />
 <tile id="825" type="roof" />
 <tile id="826" type="roof" />
 <tile id="827" type="roof" />
 <tile id="832" type="roof" />
 <tile id="833" type="roof" />
 <tile id="834" type="roof" />
 <tile id="835" type="roof" />
 <tile id="836" type="roof" />
 <tile id="837" type="roof" />
 <tile id="838" type="roof" />
 <tile id="839" type="roof" />
 <tile id="840" type="roof" />
 <tile id="841" type="roof" />
 <tile id="842" type="roof" />
 <tile id="843" type="roof" />
 <tile id="848" type="roof" />
 <tile id="849" type="roof" />
 <tile id="850" type="roof">
  <properties>
   <property name="stamp" value="shingle gable 2" />
   <property name="stamp columns" type="int" value="6" />
   <property name="stamp rows" type="int" value="2" />
  </properties>
 </tile>
 <tile id="851" type="roof" />
 <tile id="852" type="roof" />
 <tile id="853" type="roof" />
 <tile id="854" type="roof" />
 <tile id="855" type="roof" />
 <tile id="856" type="roof">
  <properties>
   <property name="stamp" value="thatch gable 2" />
   <property name="stamp columns" type="int" value="6" />
   <property name="stamp rows" type="int" value="2" />
  </properties>
 </tile>
 <tile id="857" type="roof" />
 <tile id="858" type="roof" />
 <tile id="859" type="roof" />
 <tile id="860" type="roof" />
 <tile id="861" type="roof" />
 <tile id="864" type="roof">
  <properties>
   <property name="stamp" value="old tile gable 2" />
   <property name="stamp columns" type="int" value="6" />
   <property name="stamp rows" type="int" value="2" />
  </properties>
 </tile>
 <tile id="865" type="roof" />
 <tile id="866" type="roof" />
 <tile id="867" type="roof" />
 <tile id="868" type="roof" />
 <tile id="869" type="roof" />
 <tile id="870" type="roof">
  <properties>
   <property name="stamp" value="shake gable 2" />
   <property name="stamp columns" type="int" value="6" />
   <property name="stamp rows" type="int" value="2" />
  </properties>
 </tile>
 <tile id="871" type="roof" />
 <tile id="872" type="roof" />
 <tile id="873" type="roof" />
 <tile id="874" type="roof" />
 <tile id="875" type="roof" />
 <tile id="876" type="roof">
  <properties>
   <property name="stamp" value="copper gable 2" />
   <property name="stamp columns" type="int" value="6" />
   <property name="stamp rows" type="int" value="2" />
  </properties>
 </tile>
 <tile id="877" type="roof" />
 <tile id="878" type="roof" />
 <tile id="879" type="roof" />
 <tile id="880" type="roof" />
 <tile id="881" type="roof" />
 <tile id="882" type="roof" />
 <tile id="883" type="roof" />
 <tile id="884" type="roof" />
 <tile id="885" type="roof" />
 <tile id="886" type="roof" />
 <tile id="887" type="roof" />
 <tile id="888" type="roof" />
 <tile id="889" type="roof" />
 <tile id="890" type="roof" />
 <tile id="891" type="roof" />
 <tile id="892" type="roof" />
 <tile id="893" type="roof" />
 <tile id="896" type="roof" />
 <tile id="897" type="roof" />
 <tile id="898" type="roof" />
 <tile id="899" type="roof" />
 <tile id="900" type="roof" />
 <tile id="901" type="roof" />
 <tile id="902" type="roof" />
 <tile id="903" type="roof" />
 <tile id="904" type="roof" />
 <tile id="905" type="roof" />
 <tile id="906" type="roof" />
 <tile id="907" type="roof" />
 <tile id="908" type="roof" />
 <tile id="909" type="roof" />
 <tile id="910" type="roof" />
 <tile id="911" type="roof" />
 <tile id="912" type="roof" />
 <tile id="913" type="roof" />
</tileset>
