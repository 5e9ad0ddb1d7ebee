<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="lookalikes" tilewidth="64" tileheight="64" tilecount="480" columns="32">
 <image source="lookalikes.png" width="2048" height="960" />
 <tile id="0">
  <properties>
   <property name="stamp" value="tree (2)" />
   <property name="stamp columns" type="int" value="3" />
   <property name="stamp rows" type="int" value="3" />
   <property name="stamp shadow" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="stamp" value="tree (3)" />
   <property name="stamp columns" type="int" value="3" />
   <property name="stamp rows" type="int" value="3" />
   <property name="stamp shadow" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="stamp" value="may tree (2)" />
   <property name="stamp columns" type="int" value="3" />
   <property name="stamp rows" type="int" value="3" />
   <property name="stamp shadow" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="stamp" value="rug (2)" />
   <property name="stamp columns" type="int" value="3" />
   <property name="stamp rows" type="int" value="2" />
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="stamp" value="rug (3)" />
   <property name="stamp columns" type="int" value="3" />
   <property name="stamp rows" type="int" value="2" />
  </properties>
 </tile>
 <tile id="18">
  <properties>
   <property name="stamp" value="blue boat (2)" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="3" />
   <property name="stamp shadow" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="21">
  <properties>
   <property name="stamp" value="red boat (2)" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="3" />
   <property name="stamp shadow" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="24">
  <properties>
   <property name="stamp" value="skiff (2)" />
   <property name="stamp columns" type="int" value="3" />
   <property name="stamp rows" type="int" value="2" />
   <property name="stamp shadow" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="28" type="low cover">
  <properties>
   <property name="stamp" value="crate stack (2)" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="2" />
  </properties>
 </tile>
 <tile id="29" type="low cover" />
 <tile id="30" type="low cover">
  <properties>
   <property name="stamp" value="crate stack (3)" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="2" />
  </properties>
 </tile>
 <tile id="31" type="low cover" />
 <tile id="60" type="low cover" />
 <tile id="61" type="low cover" />
 <tile id="62" type="low cover" />
 <tile id="63" type="low cover" />
 <tile id="76" type="low cover">
  <properties>
   <property name="stamp" value="barrel stack (2)" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="2" />
  </properties>
 </tile>
 <tile id="77" type="low cover" />
 <tile id="78" type="low cover">
  <properties>
   <property name="stamp" value="barrel stack (3)" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="2" />
  </properties>
 </tile>
 <tile id="79" type="low cover" />
 <tile id="80" type="low cover">
  <properties>
   <property name="stamp" value="bale stack (2)" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="2" />
  </properties>
 </tile>
 <tile id="81" type="low cover" />
 <tile id="92" type="low cover">
  <properties>
   <property name="stamp" value="bale stack (3)" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="2" />
  </properties>
 </tile>
 <tile id="93" type="low cover" />
 <tile id="94" type="difficult">
  <properties>
   <property name="stamp" value="mire (2)" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="2" />
  </properties>
 </tile>
 <tile id="95" type="difficult" />
 <tile id="108" type="low cover" />
 <tile id="109" type="low cover" />
 <tile id="110" type="low cover" />
 <tile id="111" type="low cover" />
 <tile id="112" type="low cover" />
 <tile id="113" type="low cover" />
 <tile id="120" type="difficult">
  <properties>
   <property name="stamp" value="straw (2)" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="2" />
  </properties>
 </tile>
 <tile id="121" type="difficult" />
 <tile id="122" type="difficult">
  <properties>
   <property name="stamp" value="rubbish heap (2)" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="2" />
  </properties>
 </tile>
 <tile id="123" type="difficult" />
 <tile id="124" type="low cover" />
 <tile id="125" type="low cover" />
 <tile id="126" type="difficult" />
 <tile id="127" type="difficult" />
 <tile id="128" type="difficult">
  <properties>
   <property name="stamp" value="rubble (2)" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="2" />
  </properties>
 </tile>
 <tile id="129" type="difficult" />
 <tile id="130">
  <properties>
   <property name="stamp" value="washing (2)" />
   <property name="stamp columns" type="int" value="3" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="133">
  <properties>
   <property name="stamp" value="washing (3)" />
   <property name="stamp columns" type="int" value="3" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="136">
  <properties>
   <property name="stamp" value="washing (4)" />
   <property name="stamp columns" type="int" value="3" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="139">
  <properties>
   <property name="stamp" value="washing upright (2)" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="3" />
  </properties>
 </tile>
 <tile id="140">
  <properties>
   <property name="stamp" value="washing upright (3)" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="3" />
  </properties>
 </tile>
 <tile id="141">
  <properties>
   <property name="stamp" value="washing upright (4)" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="3" />
  </properties>
 </tile>
 <tile id="142" type="low cover">
  <properties>
   <property name="stamp" value="barrow (2)" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="143" type="low cover" />
 <tile id="144" type="low cover">
  <properties>
   <property name="stamp" value="barrow (3)" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="145" type="low cover" />
 <tile id="146" type="low cover">
  <properties>
   <property name="stamp" value="barrow (4)" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="147" type="low cover" />
 <tile id="148" type="low cover">
  <properties>
   <property name="stamp" value="baskets (2)" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="149" type="low cover">
  <properties>
   <property name="stamp" value="baskets (3)" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="150" type="low cover">
  <properties>
   <property name="stamp" value="baskets (4)" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="151" type="low cover">
  <properties>
   <property name="stamp" value="apple barrel (2)" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="152" type="difficult" />
 <tile id="153" type="difficult" />
 <tile id="154" type="difficult" />
 <tile id="155" type="difficult" />
 <tile id="156" type="low cover">
  <properties>
   <property name="stamp" value="apple barrel (3)" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="157" type="low cover">
  <properties>
   <property name="stamp" value="jars (2)" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="158" type="low cover">
  <properties>
   <property name="stamp" value="jars (3)" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="159" type="low cover">
  <properties>
   <property name="stamp" value="sacks (2)" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="160" type="difficult" />
 <tile id="161" type="difficult" />
 <tile id="162" type="low cover">
  <properties>
   <property name="stamp" value="sacks (3)" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="163" type="low cover">
  <properties>
   <property name="stamp" value="crate (2)" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="164" type="low cover">
  <properties>
   <property name="stamp" value="crate (3)" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="165" type="low cover">
  <properties>
   <property name="stamp" value="crates (2)" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="166" type="low cover">
  <properties>
   <property name="stamp" value="crates (3)" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="167" type="low cover">
  <properties>
   <property name="stamp" value="kegs (2)" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="168" type="low cover">
  <properties>
   <property name="stamp" value="kegs (3)" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="169" type="low cover">
  <properties>
   <property name="stamp" value="round table (2)" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="170" type="low cover">
  <properties>
   <property name="stamp" value="round table (3)" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="174">
  <properties>
   <property name="stamp" value="puddle (2)" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="175">
  <properties>
   <property name="stamp" value="puddle (3)" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="176" type="low cover">
  <properties>
   <property name="stamp" value="barrel (2)" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="177" type="low cover">
  <properties>
   <property name="stamp" value="bale (2)" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="178" type="low cover">
  <properties>
   <property name="stamp" value="hay bale (2)" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="179" type="low cover">
  <properties>
   <property name="stamp" value="bush (2)" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="180" type="low cover">
  <properties>
   <property name="stamp" value="pig (2)" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="181" type="difficult">
  <properties>
   <property name="stamp" value="stones (2)" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="182" type="wall">
  <properties>
   <property name="stamp" value="chimney 1 (2)" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="183" type="wall">
  <properties>
   <property name="stamp" value="chimney 1 (3)" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="184" type="wall">
  <properties>
   <property name="stamp" value="chimney 2 (2)" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="185" type="wall">
  <properties>
   <property name="stamp" value="chimney 2 (3)" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="186" type="wall">
  <properties>
   <property name="stamp" value="chimney 3 (2)" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="187">
  <properties>
   <property name="stamp" value="golden tree (2)" />
   <property name="stamp columns" type="int" value="3" />
   <property name="stamp rows" type="int" value="3" />
   <property name="stamp shadow" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="192">
  <properties>
   <property name="stamp" value="golden tree (3)" />
   <property name="stamp columns" type="int" value="3" />
   <property name="stamp rows" type="int" value="3" />
   <property name="stamp shadow" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="196" type="low cover">
  <properties>
   <property name="stamp" value="well (2)" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="2" />
   <property name="stamp shadow" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="197" type="low cover" />
 <tile id="199" type="low cover">
  <properties>
   <property name="stamp" value="well (3)" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="2" />
   <property name="stamp shadow" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="200" type="low cover" />
 <tile id="206" type="low cover">
  <properties>
   <property name="stamp" value="planter (2)" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="207" type="low cover" />
 <tile id="208">
  <properties>
   <property name="stamp" value="barge (2)" />
   <property name="stamp columns" type="int" value="6" />
   <property name="stamp rows" type="int" value="3" />
   <property name="stamp shadow" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="215">
  <properties>
   <property name="stamp" value="barge upright (2)" />
   <property name="stamp columns" type="int" value="3" />
   <property name="stamp rows" type="int" value="6" />
   <property name="stamp shadow" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="228" type="low cover" />
 <tile id="229" type="low cover" />
 <tile id="231" type="low cover" />
 <tile id="232" type="low cover" />
</tileset>
